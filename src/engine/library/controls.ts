// The pointer over a view.
import type { Point } from '../../core/maths.ts';
import type { CameraControls } from '../stage/types.ts';

/** The wheel's travel for one level of zoom, in pixels, and those in a line for browsers that count in lines. */
const WHEEL = { level: 90, line: 30 };
const RIGHT_OR_MIDDLE = 2 | 4;

export class Controls {
  /** In the window, in CSS pixels. */
  pointer: Point | undefined;
  private readonly listening = new AbortController();
  private wheeled = 0;

  constructor(element: HTMLElement, camera: CameraControls, movesCamera: boolean) {
    const { signal } = this.listening;
    for (const type of ['pointerdown', 'pointermove'] as const) {
      const follow = ({ clientX: x, clientY: y, buttons }: PointerEvent): void => {
        const last = this.pointer;
        if (movesCamera && last && type === 'pointermove' && buttons & RIGHT_OR_MIDDLE)
          camera.pan(last.x - x, last.y - y);
        this.pointer = { x, y };
      };
      // Captured, so that it is up to date in the page's own listeners.
      element.addEventListener(type, follow, { signal, capture: true });
    }
    if (!movesCamera) return;
    const zoom = (event: WheelEvent): void => {
      event.preventDefault();
      this.wheeled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.line);
      if (Math.abs(this.wheeled) < WHEEL.level) return;
      camera.zoomBy(-Math.sign(this.wheeled));
      this.wheeled = 0;
    };
    element.addEventListener('wheel', zoom, { signal, passive: false });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  }

  dispose(): void {
    this.listening.abort();
  }
}
