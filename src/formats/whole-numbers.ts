import * as v from 'valibot';

/** Schemas for the numbers in our own files: from 0, and from 1. */
export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const count = v.pipe(whole, v.minValue(1));
