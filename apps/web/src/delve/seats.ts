import type { SeatInfo } from '@turnsmith/core';

export const SEATS: readonly SeatInfo[] = [{ name: 'You' }];
