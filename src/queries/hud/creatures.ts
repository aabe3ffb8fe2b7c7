// The parts of the HUD that tell of the companion, the predators, the bed and Endless Night.
import { endlessWaveSize } from '../../content/endless.ts';
import { byId } from '../../core/ids.ts';
import { clamp } from '../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { rowNear } from '../../engine/simulation.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import { companionStats } from '../../sim/features/companion/companion.ts';
import { sizeOfWave } from '../../sim/features/endless/surges.ts';
import { banishesLeft, rerollsLeft } from '../../sim/features/upgrades/cards.ts';
import { dawnDueAt, nextWaveAt, ticksToUpgrade } from '../../sim/features/endless/waves.ts';
import { isDaytime, spansMoon } from '../../sim/mechanics/calendar.ts';
import { idolsCurse } from '../../sim/mechanics/combat/idols.ts';
import { enemiesAlive, maxHpOf, profileAt } from '../../sim/mechanics/units.ts';
import { grownWave } from '../../sim/mechanics/wave-growth.ts';
import type { Player } from '../../sim/state/players.ts';
import type { Predator } from '../../sim/state/wilds.ts';
import { hutOf, type World } from '../../sim/state/world.ts';
import { wholeHp } from '../health.ts';

export function companionHud(world: World): WorldHud['companion'] {
  const { companion } = world;
  const { crowd } = world;
  if (!companion) return null;
  const { kind, state } = companion;
  if (state === 'fallen') return { kind, state, hp: 0, maxHp: wholeHp(companionStats(world, companion).hp) };
  const row = rowNear(crowd, companion.id, companion.y);
  const errand = isDaytime(world.calendar.clock) && enemiesAlive(world) === 0 ? 'hunting' : 'fighting';
  const [hp, maxHp] = [crowd.units.hp[row], maxHpOf(profileAt(world, row))].map(wholeHp);
  return { kind, state: state === 'sent' ? errand : state, hp, maxHp };
}

function isOnTheAttack({ state }: Predator): boolean {
  return state === 'targeting' || state === 'attacking';
}

export function predatorsHud(world: World): Pick<WorldHud, 'predators' | 'annoyance' | 'ghost'> {
  const { predators, ghost } = world.wilds;
  return {
    predators: predators.map((predator) => {
      const { id, kind, state, x, y, prey } = predator;
      return {
        id,
        kind,
        state,
        x,
        y,
        after: !isOnTheAttack(predator) ? undefined : byId(world.map.buildings, prey) ? 'plot' : 'player',
      };
    }),
    annoyance: predators.find((each) => each.kind === 'wildebeest' && isOnTheAttack(each))?.annoyance ?? null,
    ghost: ghost ? { x: ghost.x, y: ghost.y, leading: ghost.leadsTo !== undefined } : null,
  };
}

export function sleepHud({ calendar: { clock } }: World, { sleep }: Player): WorldHud['sleep'] {
  if (!sleep) return null;
  return {
    progress: clamp((clock - sleep.from) / (sleep.until - sleep.from), 0, 1),
    throughMoon: spansMoon(sleep.from, sleep.until),
  };
}

export function endlessHud(world: World): WorldHud['endless'] {
  const { endless: night, tick } = world;
  if (!night) return null;
  const [wave, { reliquary }] = [Math.max(1, night.wave), night];
  const dawnAt = dawnDueAt(night);
  // The night is over when the hut falls, though the world still turns.
  const now = world.game.outcome === 'lost' ? hutOf(world).struckAt : tick;
  return {
    wave,
    size: sizeOfWave(world, wave),
    nextSize: grownWave(world, endlessWaveSize(wave + 1)),
    toCome: night.toCome,
    slain: world.chronicle.slainAtDefeat ?? world.news.events.enemy_slain ?? 0,
    seconds: Math.floor(now / TICKS_PER_SECOND),
    nextWaveSeconds: Math.ceil(Math.max(0, nextWaveAt(night) - now) / TICKS_PER_SECOND),
    idols: night.idols.map(({ x, y }) => ({ x, y })),
    curse: idolsCurse(world),
    reliquary: reliquary
      ? { x: reliquary.x, y: reliquary.y, secondsLeft: Math.ceil((reliquary.goneAt - now) / TICKS_PER_SECOND) }
      : null,
    dawnSeconds: dawnAt === undefined ? null : Math.ceil(Math.max(0, dawnAt - now) / TICKS_PER_SECOND),
    rerolls: rerollsLeft(world),
    banishes: banishesLeft(world),
    together: world.players.length > 1,
    nextUpgradeSeconds: Math.ceil(ticksToUpgrade(world) / TICKS_PER_SECOND),
  };
}
