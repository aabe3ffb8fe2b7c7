// Two armies by a river.
import { INK, WHITE } from '../../art/palette.ts';
import { lit, Picture } from '../../art/picture.ts';
import { frames, ground, trees, type Drawings } from './terrain.ts';

const CLOTH = { blue: [0x2450b8, 0x3f86f5, 0x93ccff], red: [0xa81f2c, 0xee4436, 0xff9a70] };
const STEEL = [0x7d8496, 0xb9c2cc, 0xf0f4f4];
const [SKIN, WOOD, GOLD] = [0xf0c7ac, 0x8a5a34, 0xffd75e];
const STRIDES = [3, 0, -3, 0];

/** `thrust` is how far its weapon is put out, in pixels. */
function soldier(cloth: number[], isArcher: boolean, stride: number, thrust = 0): Picture {
  const top = stride === 0 ? -1 : 0;
  const figure = new Picture(64, 48)
    .box(-4 + stride, -6, 3, 5, 0x3a2a30)
    .box(1 - stride, -6, 3, 5, 0x3a2a30)
    .oval(0, top - 12, 8, 8, lit(cloth))
    .oval(1, top - 22, 6, 6, lit(isArcher ? cloth : STEEL, 0.4))
    .box(2, top - 23, 5, 4, SKIN)
    .box(4, top - 23, 1, 2, INK);
  if (isArcher) {
    const [grip, middle] = [12 + thrust / 4, top - 15];
    for (const end of [-10, 10]) figure.limb(grip, middle, grip - 5, middle + end, 1.3, WOOD);
    return figure.line(grip - 5, middle - 10, grip - 5, middle + 10, WHITE).outline();
  }
  const [x, y] = thrust ? [14 + thrust, top - 14] : [11, top - 34];
  return figure
    .oval(-2, top - 29, 5, 3, cloth[1])
    .limb(thrust ? thrust - 8 : 8, thrust ? top - 12 : -4, x, y, 1.1, WOOD)
    .oval(x, y, thrust ? 5 : 2, thrust ? 2 : 5, STEEL[2])
    .outline();
}

function puff(frame: number): Picture {
  const picture = new Picture(48, 40);
  for (let cloud = 0; cloud < 5; cloud++) {
    const [angle, radius] = [cloud * 1.26, 3 + frame * 3];
    picture.oval(Math.cos(angle) * radius, -16 + Math.sin(angle) * radius * 0.7, 6 - frame, 6 - frame, WHITE);
  }
  return picture;
}

function flag(cloth: number[]): Picture[] {
  return frames(4, (frame) => {
    const picture = new Picture(144, 128).box(-3, -118, 6, 117, WOOD).oval(0, -120, 6, 6, GOLD);
    for (let x = 0; x < 64; x++) {
      const wave = Math.sin(x / 9 - (frame * Math.PI) / 2);
      picture.box(3 + x, Math.round(-112 + (wave * x) / 12), 1, 42, cloth[wave > 0.5 ? 2 : wave < -0.6 ? 0 : 1]);
    }
    return picture.outline().outline();
  });
}

function tent(cloth: number[]): Picture[] {
  // prettier-ignore
  const picture = new Picture(112, 88)
    .polygon([[-52, -2], [0, -84], [52, -2]], (u, v) => (Math.floor((u / (v + 1.01)) * 5 + 5.5) % 2 ? cloth[u < 0 ? 1 : 0] : u < 0 ? WHITE : STEEL[1]))
    .polygon([[-12, -2], [0, -38], [12, -2]], INK);
  return [picture.outline().outline()];
}

function army(name: string, cloth: number[]): Drawings {
  const troop = (kind: string, isArcher: boolean): Drawings => ({
    [`${name}/${kind}/idle`]: [soldier(cloth, isArcher, 0)],
    [`${name}/${kind}/walk`]: STRIDES.map((stride) => soldier(cloth, isArcher, stride)),
    [`${name}/${kind}/attack`]: [11, 7, 2].map((thrust) => soldier(cloth, isArcher, 2, thrust)),
    [`${name}/${kind}/die`]: frames(4, puff),
  });
  return {
    ...troop('spear', false),
    ...troop('bow', true),
    [`${name}/bow/shot`]: [new Picture(24, 24).box(-9, -21, 16, 3, GOLD).box(6, -22, 4, 5, WHITE)],
    [`${name}/flag`]: flag(cloth),
    [`${name}/tent`]: tent(cloth),
  };
}

export const ARMIES: Drawings = {
  ...army('blue', CLOTH.blue),
  ...army('red', CLOTH.red),
  'white/flag': flag(STEEL),
  tree: trees(),
  grass: ground(0x6a9c4c, [0x7aac56, 0x5c8e46], 12),
  water: ground(0x2f7f9e, [0x4aa0b8, 0x2a7092], 3, 10),
  sand: ground(0xc9b27c, [0xd8c490, 0xb39a68], 10),
};
