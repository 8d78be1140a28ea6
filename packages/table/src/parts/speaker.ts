import { useEffect, useState } from 'react';

/** One struck note: a pitch in hertz that dies away over some seconds. */
export interface Note {
  readonly pitch: number;
  readonly length: number;
  /** A knock drops in pitch as it dies, like wood on card. A chime holds its pitch. */
  readonly voice: 'knock' | 'chime';
}

const GESTURES = ['pointerup', 'keydown'];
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
class Speaker {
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

/** Gives a way to play notes, which is silent unless `enabled` and until a person has touched the page. */
export function useSpeaker(enabled: boolean): { play(notes: readonly Note[]): void } {
  const [speaker] = useState(() => new Speaker());
  useEffect(() => {
    if (!enabled) return undefined;
    const wake = (): void => speaker.wake();
    for (const gesture of GESTURES) window.addEventListener(gesture, wake, true);
    if (navigator.userActivation?.hasBeenActive) wake();
    return () => {
      for (const gesture of GESTURES) window.removeEventListener(gesture, wake, true);
      speaker.close();
    };
  }, [enabled, speaker]);
  return speaker;
}
