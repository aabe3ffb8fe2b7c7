import { expect, test } from 'vitest';
import { PAINTERS } from '../../src/art/atlas.ts';
import { blankFrame } from '../../src/art/creatures/rig/parts.ts';
import { RAMPS } from '../../src/art/palette.ts';
import { CLEAR } from '../../src/art/picture.ts';
import { NECROMANCER_NAMES, NECROMANCERS } from '../../src/content/necromancers.ts';
import { PLAYER_COLOURS, PLAYER_RGB } from '../../src/content/party.ts';
import { HEADDRESSED, OUTFIT_COLOURS, OUTFIT_FRAMES, OUTFIT_PIECES, wornBy } from '../../src/content/sprites.ts';
import { testEvery } from '../every.ts';

function dressed(colour, index) {
  const { sprite, frame } = OUTFIT_FRAMES[index];
  const picture = blankFrame().stamp(PAINTERS[sprite](frame));
  if (colour !== 'violet')
    for (const piece of OUTFIT_PIECES) picture.stamp(PAINTERS[`outfit.${colour}.${piece}`](index));
  return picture;
}

function pixelsOf(picture) {
  const pixels = [];
  picture.each((x, y, colour) => pixels.push({ x, y, colour: colour & 0xffffff }));
  return pixels;
}

testEvery("an outfit leaves no violet in any frame, and wears its player's colour", OUTFIT_COLOURS, (colour) => {
  const showing = OUTFIT_FRAMES.filter((_, index) =>
    pixelsOf(dressed(colour, index)).some((pixel) => RAMPS.violet.includes(pixel.colour)),
  );
  expect(showing).toEqual([]);
  expect(pixelsOf(dressed(colour, 0)).filter((pixel) => pixel.colour === PLAYER_RGB[colour]).length).toBeGreaterThan(
    50,
  );
});

test('any two necromancers differ in silhouette, in every frame but those of a crumpled one', () => {
  OUTFIT_FRAMES.forEach(({ sprite, frame }, index) => {
    if (sprite === 'necromancer.death' && frame >= 2) return;
    const pictures = PLAYER_COLOURS.map((colour) => dressed(colour, index));
    const beyond = (one, other) => pixelsOf(one).filter(({ x, y }) => other.get(x, y) === CLEAR).length;
    for (const [place, one] of pictures.entries())
      for (const other of pictures.slice(place + 1))
        expect(beyond(one, other) + beyond(other, one), `${sprite} ${frame}`).toBeGreaterThan(20);
  });
});

testEvery(
  "a necromancer's own head hides the violet hood, and has a silhouette like no other's",
  HEADDRESSED,
  (name) => {
    const paint = (necromancer, index) => {
      const { sprite, frame } = OUTFIT_FRAMES[index];
      const picture = blankFrame().stamp(PAINTERS[sprite](frame));
      for (const piece of wornBy(necromancer, NECROMANCERS[necromancer].robe)) picture.stamp(PAINTERS[piece](index));
      return picture;
    };
    const violetIn = (index) =>
      pixelsOf(paint(name, index)).filter(({ colour }) => RAMPS.violet.includes(colour)).length;
    expect(OUTFIT_FRAMES.filter((_, index) => violetIn(index) > 0)).toEqual([]);
    for (const other of NECROMANCER_NAMES.filter((each) => each !== name)) {
      const theirs = paint(other, 0);
      expect(pixelsOf(paint(name, 0)).filter(({ x, y }) => theirs.get(x, y) === CLEAR).length).toBeGreaterThan(20);
    }
  },
);
