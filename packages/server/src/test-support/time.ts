import { onTestFinished, vi } from 'vitest';

/** Lets a test move the time of day forward. It runs on from there. */
export function controlTime(startAt = Date.now()) {
  const realNow = Date.now.bind(Date);
  let offset = startAt - realNow();
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + offset);
  onTestFinished(() => spy.mockRestore());
  return { skip: (ms: number) => void (offset += ms) };
}
