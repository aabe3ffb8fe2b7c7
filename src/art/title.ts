import type { FrameSource } from './cutting.ts';
import { Picture } from './picture.ts';
import { drawGarrison } from './title-scene/garrison.ts';
import { drawHorde } from './title-scene/horde.ts';
import { drawLand } from './title-scene/land.ts';
import { drawSky } from './title-scene/sky.ts';

export { paintLogo } from './title-scene/logo.ts';

/** The title screen's backdrop. Its left 45% stays dark and calm, since the menu lies over it. */
export function paintTitle(frameOf: FrameSource): Picture {
  const title = new Picture(480, 270, 0, 0);
  drawSky(title);
  drawLand(title);
  drawGarrison(title, frameOf);
  drawHorde(title);
  return title;
}
