const PITCHES = [784, 1047];
const VOLUME = 0.15;
const SILENCE = 0.0001;
const BEAT_SECONDS = 0.16;
const RING_SECONDS = 0.7;

/** Two notes that carry to another tab. A browser lets them sound only once a person has touched the page. */
export function chime(): void {
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
  const audio = new AudioContext();
  for (const [index, frequency] of PITCHES.entries()) {
    const at = audio.currentTime + (index + 1) * BEAT_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const level = new GainNode(audio);
    level.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(SILENCE, at + RING_SECONDS);
    tone.connect(level).connect(audio.destination);
    tone.start(at);
    tone.stop(at + RING_SECONDS);
  }
  // Also where the browser has kept it silent, or it would sound at the next touch.
  setTimeout(() => void audio.close().catch(() => {}), 3000 * RING_SECONDS);
}
