// Boons and research, and the perks that they add up to.
import * as v from 'valibot';
import { BOON_NAMES, BOONS } from '../../content/boons.ts';
import { PERKS, type Perk, type Perks } from '../../content/perks.ts';
import { HOOKS, type Hook } from '../../content/relic-rules.ts';
import { RELICS, relicsAmong, type Relic } from '../../content/relics.ts';
import { RESEARCH, RESEARCH_NAMES } from '../../content/research.ts';
import { tableOf } from '../../core/table.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import { count, setOf, type Infer } from './schema-parts.ts';

const boon = v.picklist(BOON_NAMES);

export const UpgradesSchema = v.object({
  /** How often each has been taken, and the choices that wait. */
  boons: v.object({
    held: v.record(boon, wholeNumber(0, 100_000)),
    offers: v.array(v.pipe(v.array(boon), v.minLength(1))),
  }),
  research: v.object({
    done: setOf(RESEARCH_NAMES),
    /** `doneAt` is on the farm's clock. */
    current: v.optional(v.object({ research: v.picklist(RESEARCH_NAMES), doneAt: count })),
  }),
});

export interface Upgrades extends Infer<typeof UpgradesSchema> {
  perks: Record<Perk, number>;
  /** Of the relics held, those that answer each hook, and those that add to zombies. */
  relics: { byHook: Record<Hook, Relic[]>; withGifts: Relic[] };
}

export function sortRelics(held: Relic[]): Upgrades['relics'] {
  return {
    byHook: tableOf(HOOKS, (hook) => held.filter((relic) => RELICS[relic].trigger?.on === hook)),
    withGifts: held.filter((relic) => RELICS[relic].gift),
  };
}

/** Adds up the boons and the research afresh. */
export function countPerks(upgrades: Upgrades): void {
  const sources: [Perks, times: number][] = [
    ...BOON_NAMES.map((name): [Perks, number] => [BOONS[name].perks, upgrades.boons.held[name] ?? 0]),
    ...upgrades.research.done.map((done): [Perks, number] => [RESEARCH[done].perks, 1]),
  ];
  upgrades.relics = sortRelics(relicsAmong(upgrades.boons.held));
  upgrades.perks = tableOf(PERKS, (perk) =>
    sources.reduce((sum, [perks, times]) => sum + (perks[perk] ?? 0) * times, 0),
  );
}
