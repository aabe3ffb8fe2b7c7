// The late buildings, each of which is an earlier one in other colours.
import { RAMPS, WHITE, type Ramp } from '../../palette.ts';
import { glowing, type Painter } from '../../picture.ts';
import { paintBonfire } from '../bonfire.ts';
import { paintGravestone } from '../gravestone.ts';
import { paintTrap } from '../trap.ts';
import { paintDeathTotem, paintGargoyle, paintScarecrow, paintWarBanner } from './figures.ts';
import { paintJackOLantern, paintSkullPile } from './garden.ts';
import { paintBloodFountain, paintBoneSculpture } from './monuments.ts';

const { blood, bone, flame, night, rot, soul, stone, violet, wood } = RAMPS;
const GOLD = [wood[1], wood[2], flame[0], flame[1], flame[2]];
const ICE = [...night, WHITE];
/** Two of the gravestone's variants. */
const [CROSS, OBELISK] = [1, 3];

/** Each step of a ramp becomes the step that is as far from the light end of another. What glowed still does. */
function dyed(paint: Painter, ...swaps: [from: Ramp, to: Ramp][]): Painter {
  const pairs = swaps.flatMap(([from, to]) =>
    from.map((colour, step) => [colour, to[Math.max(0, step + to.length - from.length)]] as const),
  );
  const colours = new Map([...pairs, ...pairs.map(([from, to]) => [glowing(from), glowing(to)] as const)]);
  return (frame) => {
    const picture = paint(frame);
    return picture.each((x, y, colour) => void picture.set(x, y, colours.get(colour) ?? colour));
  };
}

export const MONUMENT_PAINTERS = {
  grave_mine: dyed(paintTrap, [stone, blood], [wood, flame]),
  plague_pyre: dyed(paintBonfire, [flame, rot], [blood, rot.slice(0, 2)]),
  storm_totem: dyed(paintDeathTotem, [violet, night], [blood, soul], [wood, stone], [bone, night]),
  ward_stone: dyed(() => paintGravestone(OBELISK), [stone, soul]),
  frost_cross: dyed(() => paintGravestone(CROSS), [stone, ICE]),
  muster_banner: dyed(paintWarBanner, [blood, violet], [flame, soul]),
  witch_lantern: dyed(paintJackOLantern, [flame, violet]),
  death_knell: dyed(paintBoneSculpture, [bone, GOLD], [soul, blood]),
  soul_fountain: dyed(paintBloodFountain, [blood, soul]),
  powder_heap: dyed(paintSkullPile, [bone, flame]),
  dread_effigy: dyed(paintScarecrow, [night, blood], [bone, rot]),
  stargazer: dyed(paintGargoyle, [stone, violet], [blood, flame]),
};
