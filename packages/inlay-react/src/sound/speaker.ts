import type { Note } from './melodies.js';

const VOLUME = { knock: 0.12, chime: 0.05 };
const SILENCE = 0.0001;
/** Seconds from one note to the next. */
const BEAT = 0.085;
/** Notes that would sound later than this many seconds are dropped, so that fast bots build no backlog. */
const MOST_DELAY = 0.9;

function strike(audio: AudioContext, { pitch, length, voice }: Note, at: number): void {
  const tone = audio.createOscillator();
  const level = audio.createGain();
  tone.type = voice === 'knock' ? 'triangle' : 'sine';
  tone.frequency.setValueAtTime(pitch, at);
  if (voice === 'knock') tone.frequency.exponentialRampToValueAtTime(pitch / 2, at + length);
  level.gain.setValueAtTime(SILENCE, at);
  level.gain.exponentialRampToValueAtTime(VOLUME[voice], at + 0.006);
  level.gain.exponentialRampToValueAtTime(SILENCE, at + length);
  tone.connect(level).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}

/** Plays notes one after another. It is silent until `wake`, and where there is no Web Audio. */
export class Speaker {
  #audio: AudioContext | null = null;
  #freeAt = 0;

  /** Browsers allow sound only after a person has touched the page, so call this no earlier. */
  wake(): void {
    if (typeof AudioContext === 'undefined') return;
    this.#audio ??= new AudioContext();
    // A browser that refuses is asked again on the next gesture.
    if (this.#audio.state !== 'running') this.#audio.resume().catch(() => {});
  }

  play(notes: readonly Note[]): void {
    const audio = this.#audio;
    if (!audio) return;
    for (const note of notes) {
      const at = Math.max(audio.currentTime, this.#freeAt);
      if (at > audio.currentTime + MOST_DELAY) return;
      strike(audio, note, at);
      this.#freeAt = at + BEAT;
    }
  }

  close(): void {
    this.#audio?.close().catch(() => {});
    this.#audio = null;
    this.#freeAt = 0;
  }
}
