import { act, renderHook } from '@testing-library/react';
import { InputError } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { useAttempt } from './use-attempt.js';

test.each([
  ['unreachable', null],
  ['not-host', 'It failed.'],
])('once the link is back, the problem of the failure “%s” is %j', async (code, problem) => {
  const { result, rerender } = renderHook(useAttempt, { initialProps: false });
  await act(async () => result.current.start(() => Promise.reject(new InputError(code, 'It failed.'))));
  expect(result.current.problem).toBe('It failed.');
  rerender(true);
  expect(result.current.problem).toBe(problem);
});
