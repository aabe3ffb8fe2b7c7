// What the enemies do besides strike.
import { clang, thump } from '../synth/kit.ts';
import { din } from './cue.ts';

export const HABITS = {
  parry: din(0.24, 0.12, [...clang(880, 0.18), thump(200, 0.06, 0.5)]),
};
