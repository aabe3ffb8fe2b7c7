// A view's light and weather. Each effect is a draw of its own, which has no instances while the effect is absent.
import { mix } from '../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { HEADER } from '../frames/frame.ts';
import { REAL } from './constants.ts';
import type { DrawName } from './draws.ts';
import { AT, writeColour, type Framing } from './uniforms.ts';

/** The parts of a view that its atmosphere fills in. */
interface View {
  uniforms: Float32Array;
  ambient: number[];
  instances: Record<DrawName, number>;
}

/** The light that the sun, glare and a flash add at their fullest, as red, green and blue. */
const SUN_LIGHT = [0.36, 0.29, 0.12];
const GLARE_LIGHT = [0.16, 0.16, 0.12];
const FLASH_LIGHT = [0.5, 0.56, 0.75];
/** Soaked ground keeps this much of its colour, and this much more times the rain's. */
const SOAKED = { kept: 0.6, dyed: 0.45 };
const SHADOW_OPACITY = { plain: 0.42, glaring: 0.7, fogged: 0.15 };
/** Thrown shadows grow out from the feet as they stretch, until they have this share of their owners' heights. */
const SQUASH = { most: 0.55, atStretch: 0.3 };
/** Glare pushes shadows to the east, so that they show even at noon. */
const GLARE_STRETCH = 0.35;
const SHIMMER_PIXELS = 0.55;
/** The least zoom at which motes are drawn. Their number grows with the ground in view. */
const MOTE_ZOOM = 0.35;

function composeLight({ uniforms, ambient }: View, header: Float64Array, calm: boolean): void {
  const glare = header[HEADER.glare];
  const lightning = calm ? 0 : header[HEADER.lightning];
  writeColour(uniforms, AT.sky, header[HEADER.skyColour], header[HEADER.haze]);
  for (let channel = 0; channel < 3; channel++) {
    const light =
      header[HEADER.ambientRed + channel] +
      header[HEADER.sunlight] * SUN_LIGHT[channel] +
      glare * GLARE_LIGHT[channel] +
      lightning * FLASH_LIGHT[channel];
    ambient[channel] = Math.min(light / REAL.BRIGHTEST_LIGHT, 1);
  }
  uniforms[AT.dye] = header[HEADER.dye];
  uniforms[AT.glare] = glare;
  uniforms[AT.shimmer] = calm ? 0 : glare * SHIMMER_PIXELS;
  uniforms[AT.lightning] = lightning;
  uniforms[AT.boltSeed] = Math.floor(header[HEADER.tick] / TICKS_PER_SECOND);
}

function composeShadows({ uniforms }: View, header: Float64Array, density: number): void {
  const { plain, glaring, fogged } = SHADOW_OPACITY;
  const stretch = header[HEADER.shadowStretch] + header[HEADER.glare] * GLARE_STRETCH;
  uniforms[AT.soil + 3] = mix(mix(plain, fogged, header[HEADER.fog]), glaring, header[HEADER.glare]);
  uniforms[AT.shadowStretch] = stretch;
  const grown = Math.max(Math.abs(stretch) / SQUASH.atStretch, header[HEADER.glare]);
  uniforms[AT.shadowSquash] = SQUASH.most * Math.min(grown, 1);
  // A sprite beside the scene may cast its shadow into it, or bend into it.
  const overhang = stretch === 0 ? header[HEADER.wind] * REAL.FURTHEST_SWAY : REAL.LONGEST_SHADOW;
  uniforms[AT.cullMargin] = REAL.CULL_MARGIN + overhang * density;
  uniforms[AT.cullMargin + 1] = REAL.CULL_MARGIN;
}

function composeRain({ uniforms, instances }: View, header: Float64Array): void {
  writeColour(uniforms, AT.rain, header[HEADER.rainColour], header[HEADER.rain]);
  for (let channel = 0; channel < 3; channel++) {
    uniforms[AT.soil + channel] = mix(
      1,
      SOAKED.kept + SOAKED.dyed * uniforms[AT.rain + channel],
      header[HEADER.wetness],
    );
  }
  instances.rain = header[HEADER.rain] > 0 ? 1 : 0;
}

/** One for each cell that the scene touches. */
function composeMotes({ uniforms, instances }: View, header: Float64Array, framing: Framing): void {
  const cellsAlong = (pixels: number): number => Math.ceil(pixels / (REAL.MOTE_CELL * framing.density)) + 1;
  const columns = cellsAlong(framing.sceneSize.width);
  const shown = header[HEADER.motes] > 0 && framing.zoom >= MOTE_ZOOM;
  uniforms[AT.motes] = header[HEADER.motes];
  uniforms[AT.moteColumns] = columns;
  instances.motes = shown ? columns * cellsAlong(framing.sceneSize.height) : 0;
}

/** `calm` leaves out lightning and shimmer. */
export function composeAtmosphere(view: View, framing: Framing, header: Float64Array, calm: boolean): void {
  const { uniforms, instances } = view;
  composeLight(view, header, calm);
  composeShadows(view, header, framing.density);
  composeRain(view, header);
  composeMotes(view, header, framing);
  uniforms[AT.wind] = header[HEADER.wind];
  uniforms[AT.fog] = header[HEADER.fog];
  instances.debris = header[HEADER.wind] > 0 ? 1 : 0;
  instances.bolt = uniforms[AT.lightning] > 0 ? 1 : 0;
  instances.weatheredPresent = header[HEADER.fog] > 0 || header[HEADER.glare] > 0 ? REAL.MIST_ROWS : 0;
  instances.present = REAL.MIST_ROWS - instances.weatheredPresent;
}
