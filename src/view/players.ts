// The few units that show more than the crowd does: players, leapers and the raised.
import { modeOf } from '../content/modes.ts';
import { NECROMANCERS } from '../content/necromancers.ts';
import { LIFTING, PLAYER_RGB } from '../content/party.ts';
import { SPELL_NAMES } from '../content/spells.ts';
import {
  FIGHTING_CLIPS,
  FIRST_FRAME,
  FRAME_COUNTS,
  OUTFIT_FRAMES,
  wornBy,
  type SpriteName,
} from '../content/sprites.ts';
import { tintBits } from '../content/tints.ts';
import { along, distance, grown, heading, overlapOf } from '../core/maths.ts';
import { tableOf } from '../core/table.ts';
import { FRAME_MASK, HEALTH_SHIFT, PLACE_UNITS_PER_TILE, STEP_MASK, stepBits, TILE_PIXELS } from '../engine/formats.ts';
import { nearestUnit, NOBODY, rowOf, sideBOn, STEP_X, STEP_Y, unitsWithin } from '../engine/simulation.ts';
import { ruleOfChore, swingsOf, workTicks } from '../sim/features/chores/chores.ts';
import { LIFT_TICKS } from '../sim/features/party/lifting.ts';
import { DOWN_TICKS } from '../sim/mechanics/combat/damage.ts';
import { LEAP_TICKS } from '../sim/mechanics/combat/leaps.ts';
import { isDashing, rowOfPlayer } from '../sim/mechanics/players/body.ts';
import { presentPlayers } from '../sim/mechanics/players/presence.ts';
import { profileAt } from '../sim/mechanics/units.ts';
import { ENEMY, FRIEND } from '../sim/state/crowd.ts';
import { colourOfPlayer, isUp, type Player } from '../sim/state/players.ts';
import type { World } from '../sim/state/world.ts';
import { frameAt, loopAt } from './animation.ts';
import { SIGN, type DrawList } from './draw-list.ts';
import { isThronged } from './outlines.ts';
import { isRising, placeShownBody, type Shown } from './shown.ts';
import { softenFlash } from './zombie-poses.ts';

const ACT_TICKS = 12;
const LANTERN = { radius: 3, colour: 0xb87838 };
/** Tiles above its feet at which a raised enemy's mark floats. */
const MARK_HEIGHT = 1.25;
const RAISED_TILES = 20;
/** Anyone this near may stand in front of the player. */
const PRESS_TILES = 1.5;
const FIGHTING_FRAMES = FIGHTING_CLIPS.flatMap((clip) =>
  Array.from({ length: FRAME_COUNTS[`necromancer.${clip}`] }, (_, frame) => FIRST_FRAME[`necromancer.${clip}`] + frame),
);
/** By the necromancer's frame, the place of its outfits' frames. */
const OUTFIT_PLACES = new Map(OUTFIT_FRAMES.map(({ sprite, frame }, place) => [FIRST_FRAME[sprite] + frame, place]));
/** The bits of a look that go with whatever is laid over it. */
const WORN = ~FRAME_MASK & ((1 << HEALTH_SHIFT) - 1);
/** How far a hat stands above the hood. */
const HAT_PIXELS = 8;
const WORKS_SPARKS = 36;
const FALL_TICKS = 20;
/** The share of a fall after which he is on the ground. */
const CRUMPLED = 0.6;

const ACTS: Record<Exclude<Player['lastAction']['act'], 'dash'>, SpriteName> = {
  spear: 'necromancer.attack',
  ...tableOf(SPELL_NAMES, (): SpriteName => 'necromancer.cast'),
  axe: 'necromancer.chop',
  shovel: 'necromancer.dig',
  scythe: 'necromancer.reap',
  bucket: 'necromancer.pour',
  fertilizer: 'necromancer.sow',
  hand: 'necromancer.sow',
  pat: 'necromancer.pat',
  throw: 'necromancer.throw',
};

/** The pointer's tip is this far above his feet. It is a sign, so that he can be found from any distance. */
const POINTER_PIXELS = 47;

function repose(draw: DrawList, row: number, frame: number): void {
  draw.setLook(row, (draw.lookOf(row) & ~FRAME_MASK) | frame);
}

/** The looks of a player's robe and hat, to lay over a look of the necromancer's. */
function outfitOf({ party }: World, player: Player, look: number): number[] {
  const { necromancer } = player;
  const place = OUTFIT_PLACES.get(look & FRAME_MASK);
  if (place === undefined) return [];
  const colour = party || necromancer === 'gravekeeper' ? colourOfPlayer(player) : NECROMANCERS[necromancer].robe;
  return wornBy(necromancer, colour).map((piece) => (FIRST_FRAME[piece] + place) | (look & WORN));
}

/** A ring below and a pointer above. In a press of bodies he is drawn again, over them all. */
function markPlayer(world: World, draw: DrawList, player: Player, row: number): void {
  const { tick, crowd } = world;
  const { x, y } = player;
  const look = draw.lookOf(row);
  const lift = (outfitOf(world, player, look).length === 0 ? 0 : HAT_PIXELS) - ((tick >> 3) & 1);
  draw.sprite(FIRST_FRAME.hero_ring | (look & STEP_MASK), x, y);
  const pointer = FIRST_FRAME.hero_mark + Number(isThronged(world) || world.battle.bosses.length > 0);
  draw.outline(pointer | (look & STEP_MASK), x, y - (POINTER_PIXELS + lift) / TILE_PIXELS, SIGN);
  const foremost = FIGHTING_FRAMES.indexOf(look & FRAME_MASK);
  const isPressed =
    nearestUnit(crowd, ENEMY, x, y, PRESS_TILES) !== NOBODY ||
    unitsWithin(crowd, FRIEND, x, y, PRESS_TILES).some((other) => other !== row);
  if (foremost < 0 || !isPressed) return;
  const again = (FIRST_FRAME['necromancer.foremost'] + foremost) | (softenFlash(look) & WORN);
  for (const layer of [again, ...outfitOf(world, player, again)]) draw.over(row, layer);
}

/** A slow wheel of sparks shows how far the Mason's works reach. */
function markWorks({ tick }: World, draw: DrawList, player: Player, tiles: number, step: number): void {
  for (let spark = 0; spark < WORKS_SPARKS; spark++) {
    const { x, y } = along(player, heading(spark / WORKS_SPARKS + tick / 2400), tiles);
    draw.sprite(loopAt('works_spark', tick / 8 + spark) | step, x, y);
  }
}

/** Alone he crumples. Among friends he lies calling for help, and gets up by stages as he is lifted. */
function drawFallen(world: World, draw: DrawList, player: Player, step: number): void {
  const { x, y, lifted } = player;
  const fallen = (world.tick - player.risesAt + DOWN_TICKS) / FALL_TICKS;
  const awaitsHelp = fallen >= CRUMPLED && presentPlayers(world).length > 1 && world.game.outcome === 'playing';
  const share = (lifted ?? 0) / LIFT_TICKS;
  const waiting = lifted ? frameAt('necromancer.lifted', share) : loopAt('necromancer.downed', world.tick / 8);
  const look = (awaitsHelp ? waiting | tintBits('friend') : frameAt('necromancer.death', fallen)) | step;
  for (const layer of [look, ...outfitOf(world, player, look)]) draw.sprite(layer, x, y);
  if (!awaitsHelp) return;
  draw.light(x, y - 0.3, LIFTING.tiles + 1, PLAYER_RGB[colourOfPlayer(player)], 0.25);
  if (!lifted) return draw.sprite(loopAt('emote.help', world.tick / 12) | step, x, y - 1.2);
  draw.sprite(frameAt('mend', (2 * share) % 1), x, y);
  draw.sprite(frameAt('progress_bar', share), x, y + 0.4);
}

/** The frame of what a player is doing with their hands or their dash, if anything. */
function poseOf(world: World, player: Player, isStill: boolean): number | undefined {
  const { act, at } = player.lastAction;
  const share = (world.tick - at) / ACT_TICKS;
  const [chore] = player.chores;
  if (isDashing(world, player)) return loopAt('necromancer.dash', world.tick / 2);
  if (player.worked > 0) {
    const swings = (player.worked * swingsOf(world, chore)) / workTicks(world, chore);
    return frameAt(ACTS[ruleOfChore(chore).effort(world, chore).tool], swings % 1);
  }
  // The act is done as it starts, so the wind-up is cut short.
  if (act !== 'dash' && share < 1)
    return frameAt(act === 'spear' && player.weapon !== 'spear' ? 'necromancer.shoot' : ACTS[act], 0.2 + 0.8 * share);
  const isLifting = isStill && world.players.some((other) => other.lifted && distance(other, player) <= LIFTING.tiles);
  return isLifting ? loopAt('necromancer.cast', world.tick / 5) : undefined;
}

/** `shown` is given for the viewer, while they are predicted. */
function drawPlayer(
  world: World,
  draw: DrawList,
  real: Player,
  isViewer: boolean,
  darkness: number,
  shown?: Shown,
): void {
  const player = shown?.player ?? real;
  if (player.sleep) return draw.sprite(loopAt('emote.sleep', world.tick / 12), player.x + 0.8, player.y - 2.2);
  draw.light(player.x, player.y - 0.3, LANTERN.radius, LANTERN.colour, darkness);
  if (!isUp(player)) return drawFallen(world, draw, player, shown ? stepBits(shown.step.x, shown.step.y) : 0);
  const row = rowOfPlayer(world, real);
  if (shown) placeShownBody(draw, row, shown);
  const look = draw.lookOf(row);
  // One who comes to a paused farm would stay underground for as long as the pause lasts.
  if (world.party?.pausedBy !== undefined && isRising(look)) repose(draw, row, FIRST_FRAME['necromancer.idle']);
  const pose = poseOf(world, player, (look & STEP_MASK) === 0);
  if (pose !== undefined) repose(draw, row, pose);
  for (const piece of outfitOf(world, player, draw.lookOf(row))) draw.over(row, piece);
  if (!isViewer || world.moon.phase !== 'raging') return;
  markPlayer(world, draw, player, row);
  const { works } = NECROMANCERS[player.necromancer];
  if (works) markWorks(world, draw, player, works.tiles, look & STEP_MASK);
}

function markRaised(world: World, draw: DrawList): void {
  const { units } = world.crowd;
  // They keep near the walls where the rest of the map holds a horde.
  const near = modeOf(world).horde ? overlapOf(grown(world.map.farm, RAISED_TILES), draw.area) : draw.area;
  for (const row of sideBOn(world.crowd, near)) {
    if (profileAt(world, row).origin !== 'raised') continue;
    const x = units.x[row];
    const y = units.y[row] - MARK_HEIGHT;
    const fromX = x - units.state[row * 4 + STEP_X] / PLACE_UNITS_PER_TILE;
    const fromY = y - units.state[row * 4 + STEP_Y] / PLACE_UNITS_PER_TILE;
    draw.moving(loopAt('thrall_mark', world.tick / 5 + units.id[row]), x, y, fromX, fromY);
  }
}

export function drawHeroes(world: World, draw: DrawList, viewer: Player, darkness: number, shown?: Shown): void {
  for (const player of presentPlayers(world)) {
    const [isViewer, first] = [player.id === viewer.id, draw.instances];
    drawPlayer(world, draw, player, isViewer, darkness, isViewer ? shown : undefined);
    if (isViewer && shown)
      for (let instance = first; instance < draw.instances; instance++) draw.predicted.push(instance);
  }
  for (const { id, y, landsAt } of world.battle.leaps) {
    const row = rowOf(world.crowd, id, y);
    // One that has no clip for it leaps as it walks.
    const clip = row === NOBODY ? '' : `${profileAt(world, row).kind}.leap`;
    if (clip in FRAME_COUNTS) repose(draw, row, frameAt(clip as SpriteName, 1 - (landsAt - world.tick) / LEAP_TICKS));
  }
  if (world.battle.heads.raised > 0) markRaised(world, draw);
}
