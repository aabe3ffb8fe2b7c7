import { INK, RAMPS } from '../../src/art/palette.ts';

function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** The game's palette by role. The style sheet reads each as a custom property of the same name. */
export const COLOURS = {
  ground: css(INK),
  line: css(RAMPS.stone[0]),
  edge: css(RAMPS.stone[1]),
  quiet: css(RAMPS.stone[3]),
  text: css(RAMPS.bone[3]),
  tick: css(RAMPS.rot[2]),
  frame: css(RAMPS.violet[3]),
  main: css(RAMPS.soul[2]),
  caution: css(RAMPS.flame[2]),
  bad: css(RAMPS.blood[3]),
  action: css(RAMPS.blood[1]),
};
