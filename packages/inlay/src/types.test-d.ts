import { expectTypeOf } from 'vitest';
import type { Inlay } from './index.js';

type RequiredMember = { [Key in keyof Inlay]-?: undefined extends Inlay[Key] ? never : Key }[keyof Inlay];

// A program may build its own `Inlay` from these, or call any of them unchecked, so the list never changes.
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
