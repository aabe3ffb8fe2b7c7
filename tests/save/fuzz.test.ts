import { expect, test } from 'vitest';
import { fuzz } from './fuzz.ts';

const INPUTS = Number(process.env.FUZZ_INPUTS ?? 600);

test(
  'a spoiled save or replay is refused with its reason, or else plays on soundly',
  { timeout: INPUTS * 200 },
  async () => {
    const { accepted, refused } = await fuzz(0, INPUTS);
    expect(Math.min(accepted, refused)).toBeGreaterThan(INPUTS / 10);
  },
);
