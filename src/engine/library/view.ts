import { RENDERER_NAMES } from '../render/renderer.ts';
import { openStage } from '../stage/stage.ts';
import { Art, TINTS } from './art.ts';
import { checkColour, checkOptions, shown } from './checks.ts';
import { Controls } from './controls.ts';
import { Painter } from './painter.ts';
import { PLAIN_GROUND } from './plain-art.ts';
import { Sheet } from './sheet.ts';
import { ViewHandle } from './view-handle.ts';
import type { View, ViewOptions } from './view-types.ts';
import { WorldHandle } from './world-handle.ts';
import type { World } from './world-types.ts';

const MOST_GROUNDS = 32;

function checkView(options: ViewOptions): void {
  checkOptions('createView', options, ['container', 'atlas', 'grounds', 'renderer', 'controls', 'onError']);
  const { container, atlas, grounds, renderer } = options;
  if (container !== undefined && !(container instanceof HTMLElement)) {
    throw new TypeError(`container must be an element, not ${shown(container)}.`);
  }
  if (container instanceof HTMLCanvasElement)
    throw new TypeError('container must not be a canvas: the view makes its own.');
  if (container && container.clientWidth * container.clientHeight === 0) {
    throw new RangeError('The container has no size. Put it in the page, and give it a width and a height.');
  }
  if (atlas !== undefined && !(atlas instanceof Sheet)) {
    throw new TypeError(`atlas must come from loadAtlas or createAtlas, and is ${shown(atlas)}.`);
  }
  if (grounds !== undefined && !(Array.isArray(grounds) && grounds.length > 0 && grounds.length <= MOST_GROUNDS)) {
    throw new TypeError(`grounds must be a list of 1 to ${MOST_GROUNDS} names or colours.`);
  }
  for (const ground of grounds ?? []) if (typeof ground !== 'string') checkColour("A ground's colour", ground);
  if (renderer !== undefined && !RENDERER_NAMES.includes(renderer)) {
    throw new RangeError(`renderer must be "webgpu" or "webgl2", not ${shown(renderer)}.`);
  }
}

function fillWindow(): HTMLElement {
  const element = document.createElement('div');
  element.style.cssText = 'position: fixed; inset: 0; touch-action: none';
  // First, so that whatever else the page positions lies over it.
  document.body.prepend(element);
  return element;
}

/** Draws a world on the page, with WebGPU or else WebGL2. It starts paused, on the whole map. */
export async function createView(world: World, options: ViewOptions = {}): Promise<View> {
  const state = WorldHandle.stateOf(world);
  if (typeof document === 'undefined') throw new Error('createView needs a page. Elsewhere, call world.step().');
  checkView(options);
  if (state.watcher) throw new Error('This world has a view already. Destroy that first.');
  const { atlas = new Sheet(), renderer, controls = true, onError = reportError } = options;
  const grounds = [...(options.grounds ?? [PLAIN_GROUND])];
  const art = new Art(
    atlas as Sheet,
    grounds,
    state.kinds.flatMap(({ sprite }) => sprite ?? []),
  );
  const painter = new Painter(state, art);
  const element = options.container ?? fillWindow();

  let view: ViewHandle | undefined = undefined;
  let isWorldDestroyed = false;
  state.watcher = {
    checkKind: (sprite) => void art.figureOf(sprite ?? 0),
    checkWall: (sprite) => void art.wallOf(sprite),
    shot: (profile, row, target) => painter.shot(profile, row, target),
    died: (profile, row) => painter.died(profile, row),
    destroy() {
      isWorldDestroyed = true;
      view?.destroy();
    },
  };
  function release(): void {
    state.watcher = undefined;
    if (!options.container) element.remove();
  }

  const stage = await openStage({
    container: element,
    atlas: art.atlas,
    tints: TINTS,
    renderer,
    adaptive: true,
    beforeDraw: (_, now) => view?.animate(now),
    onFailure: (cause) => onError(new Error(cause)),
  }).catch((error: unknown) => {
    release();
    throw error;
  });
  const parts = { world, element, grounds, stage, painter, release };
  view = new ViewHandle({ ...parts, controls: new Controls(element, stage.camera, controls) });
  if (isWorldDestroyed) {
    view.destroy();
    throw new Error('The world was destroyed while its view was opening.');
  }
  view.lookAt(painter.focus, world.size * Math.max(1, element.clientWidth / Math.max(1, element.clientHeight)));
  return view;
}
