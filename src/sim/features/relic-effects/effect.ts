import type { RelicEffect } from '../../../content/relic-rules.ts';
import type { Cue } from '../../state/relics.ts';
import type { World } from '../../state/world.ts';

export type EffectName = RelicEffect['does'];

/** Says whether it did anything. A relic that did nothing is not paid for, and has not fired. */
export type Effect<Name extends EffectName> = (
  world: World,
  cue: Cue,
  row: Extract<RelicEffect, { does: Name }>,
) => boolean;
