// The other players' robes and hats, laid over the violet necromancer. The atlas has no room for three more of him, so an
// outfit is only what differs, in two pieces. The head's is the same wherever he has a head, and is stored once.
import type { OutfitColour, OutfitPiece } from '../../content/sprites.ts';
import { CLEAR, type Picture } from '../picture.ts';
import { dye, LEGEND, sketch } from '../sketch.ts';
import { NECROMANCER_BUILD } from './necromancer.ts';
import { blankFrame, type Spot } from './rig/parts.ts';

const HOOD = NECROMANCER_BUILD.head;
/** A glint in the hood's eye, from its anchor. */
const EYE: Spot = [1, -7];

/** Each hat has a silhouette of its own. It is anchored at the neck, as the hood is. */
const OUTFITS: Record<OutfitColour, { dyed: (picture: Picture) => Picture; hat: Picture }> = {
  teal: {
    dyed: dye('tj uK vL wM ^*'),
    hat: sketch(
      `
      ::......................::
      ::...::............::...::
      ::...::............::...:c
      :::..::............::..::c
      .:::.::..::....::..:c.::c.
      ..:::::..::....::..::::c..
      ....:::::::....::::::c....
      ......c::::....::::c......
      .........::c..::c.........
      .........::c..::c.........
      ..........:c..:c..........
      ..........cb..cb..........`,
      13,
      23,
    ),
  },
  amber: {
    dyed: dye('tf ux vy wz ^@'),
    hat: sketch(
      `
      ........@@@@................
      .......@..@@@@..............
      ...........@@@y.............
      ...........@@@yy............
      ..........@@@@yy............
      ..........@@@@yyx...........
      .........@@@@@yyx...........
      .........@@@@yyyxx..........
      ........@@@@@yyyyx..........
      ........ffffff::ffe.........
      .......fffffff::feee........
      ..@@@@@@@@@@@@@@yyyyyyyyyy..
      @@@@@@@@@@@@yyyyyyyyyyyyyyxx
      .yyyyxxxxxxxxxxxxxxxxxxxxxx.`,
      14,
      24,
    ),
  },
  rose: {
    dyed: dye('tp uq vr ws ^!'),
    hat: sketch(
      `
      ...:::::::::::dc....
      ...::::::::::ddc....
      ....::::::::ddc.....
      ....::::::::ddc.....
      ....::::::::ddc.....
      ....::::::::ddc.....
      ....::::::::ddc.....
      ....::::::::dcc.....
      ....!!!!!!!rrrq.....
      ....rrrrrrrrqqq.....
      ::..::::::::ddc..dc.
      :::::::::::::ddddcc.
      .cccccccccccccbbbb..`,
      9,
      23,
    ),
  },
};

/** Where the hood is anchored in a frame: the spot at which most of it shows. One that is crushed has none. */
export function findNeck(body: Picture): Spot | undefined {
  let [neck, most]: [Spot | undefined, number] = [undefined, 0];
  HOOD.each(() => (most += 0.5));
  body.each((eyeX, eyeY, colour) => {
    if (colour !== LEGEND['+']) return;
    const [left, top] = [eyeX - EYE[0], eyeY - EYE[1]];
    let showing = 0;
    HOOD.each((x, y, own) => (showing += Number(body.get(left + x, top + y) === own)));
    if (showing > most) [neck, most] = [[left, top], showing];
  });
  return neck;
}

/** The pixels of a picture that a dye changes, dyed, and only where `isKept`. */
function dyedPart(picture: Picture, colour: OutfitColour, isKept: (x: number, y: number) => boolean): Picture {
  const part = blankFrame();
  OUTFITS[colour].dyed(blankFrame().stamp(picture)).each((x, y, shade) => {
    if (shade !== picture.get(x, y) && isKept(x, y)) part.set(x, y, shade);
  });
  return part;
}

function paintHead(colour: OutfitColour, body: Picture): Picture {
  const neck = findNeck(body);
  const { top, height } = body.bounds();
  if (!neck) return dyedPart(body, colour, (_, y) => y < top + height / 2);
  const hat = blankFrame().stamp(OUTFITS[colour].hat).outline();
  return blankFrame().stamp(dyedPart(HOOD, colour, () => true).stamp(hat), ...neck);
}

/** A piece of an outfit for one frame of the necromancer. */
export function paintOutfit(colour: OutfitColour, piece: OutfitPiece, body: Picture): Picture {
  const head = paintHead(colour, body);
  // The robe goes on under the hat, since a headdress may be worn in its place.
  const neck = findNeck(body);
  const hood = neck
    ? blankFrame().stamp(
        dyedPart(HOOD, colour, () => true),
        ...neck,
      )
    : head;
  const picture = piece === 'head' ? head : dyedPart(body, colour, (x, y) => hood.get(x, y) === CLEAR);
  picture.layer = body.layer;
  // What has no shadow at all sways in the wind and throws its outline. This one is lost under his feet.
  picture.shadow = Math.min(1, body.shadow);
  return picture;
}
