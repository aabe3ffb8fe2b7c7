// The few enemies that are in the middle of something. Each list is bounded, and says where its units were last seen.
import * as v from 'valibot';
import { CHARGE, CHASE, KEG, THIEF } from '../../content/habits.ts';
import { MAX_SEATS } from '../../content/party.ts';
import { between, count, direction, id, item, listOf, point, tick, type Infer } from './schema-parts.ts';

/** `closest` is the nearest that it has come to its player, and `patience` the ticks until it gives up. */
const ChaserSchema = v.object({ id, ...point, player: id, closest: between(0, 10_000), patience: count });
export type Chaser = Infer<typeof ChaserSchema>;

/** It paws the ground until `startsAt`. `struck` has the ids of those that it has run into. */
const ChargeSchema = v.object({ id, ...point, way: direction, startsAt: tick, struck: listOf(id, 1000) });
export type Charge = Infer<typeof ChargeSchema>;

const ThiefSchema = v.object({ id, ...point, item, count });
export type Thief = Infer<typeof ThiefSchema>;

export const HabitsSchema = v.object({
  chasers: listOf(ChaserSchema, CHASE.most * MAX_SEATS),
  litKegs: listOf(v.object({ id, ...point, blowsAt: tick }), KEG.mostLit),
  droppedKegs: listOf(v.object({ ...point, blowsAt: tick, attack: between(0, 1e12) }), KEG.mostDropped),
  charges: listOf(ChargeSchema, CHARGE.most),
  thieves: listOf(ThiefSchema, THIEF.most),
});
export type Habits = Infer<typeof HabitsSchema>;

export function newHabits(): Habits {
  return { chasers: [], litKegs: [], droppedKegs: [], charges: [], thieves: [] };
}
