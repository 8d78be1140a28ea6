import type { Seat } from '@turnsmith/core';

export const SEATS: readonly Seat[] = [{ name: 'You' }];
