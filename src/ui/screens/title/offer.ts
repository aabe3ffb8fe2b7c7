import type { Run } from '../../../protocol/run.ts';
import type { Setup } from '../../../protocol/setup.ts';

/** What the title screen's choices start at. Without a seed, a campaign or an Endless Night gets a random one. */
export interface Offer extends Pick<Setup, 'week' | 'pace' | 'difficulty' | 'companion' | 'practice'>, Run {
  seed?: number;
}
