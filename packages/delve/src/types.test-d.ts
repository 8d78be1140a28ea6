import { expectTypeOf } from 'vitest';
import type { Delve } from './index.js';

type RequiredMember = { [Key in keyof Delve]-?: undefined extends Delve[Key] ? never : Key }[keyof Delve];

// A program may build its own `Delve` from these, or call any of them unchecked, so the list never changes.
expectTypeOf<RequiredMember>().toEqualTypeOf<
  | 'id'
  | 'setup'
  | 'request'
  | 'view'
  | 'verify'
  | 'apply'
  | 'outcome'
  | 'preview'
  | 'filterEvent'
  | 'parseSetup'
  | 'resolveSetup'
  | 'sampleMove'
>();
