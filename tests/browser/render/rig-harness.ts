// The script of a page that has the game's worker and stage, and a record of what each picture showed.
import { Rig } from '../../../bench/measure/rig.ts';
import { centreOf, distance } from '../../../src/core/maths.ts';
import { chance } from '../../../src/core/random.ts';
import { overhangOf } from '../../../src/engine/camera/sight.ts';
import type { FrameProfile, Stage } from '../../../src/engine/drawing.ts';
import { restingView, wholeMap, type RendererName, type ViewRequest } from '../../../src/engine/formats.ts';
import { readSetup } from '../../../src/protocol/setup.ts';

class Roamer {
  readonly rig = new Rig(document.body);
  private stage!: Stage;
  private mapSize = 0;
  private pictures: (FrameProfile & { gap: number })[] = [];
  private flings = 0;

  async open(enemies: number, renderer: RendererName): Promise<void> {
    const opening = await this.rig.start(readSetup({ scenario: 'horde', enemies: String(enemies), workers: '1' }));
    this.mapSize = opening.channel.mapSize;
    this.stage = await this.rig.show(opening, renderer);
    this.rig.frameListeners.add((frame) => {
      const middle = this.stage.camera.toWorld(innerWidth / 2, innerHeight / 2);
      this.pictures.push({ ...frame, gap: distance(centreOf(frame.seen), middle) });
    });
  }

  /** Before each of so many pictures, throws the camera up to four screens away, and in or out by up to four levels. */
  async fling(pictures: number): Promise<void> {
    for (let left = pictures; left > 0; left--) {
      const [across, down, zoom] = [1, 2, 3].map((salt) => 8 * chance(this.flings, salt) - 4);
      this.stage.camera.pan(across * innerWidth, down * innerHeight);
      if (this.flings++ % 3 === 0) this.stage.camera.zoomBy(zoom);
      await this.rig.collectFrames(() => true);
    }
  }

  /** Waits for the camera to rest, and says how the pictures since the last call lay in their frames. */
  async settle(): Promise<{ overhangs: number[]; waits: number; gap: number }> {
    await this.look(0, 0);
    const pictures = this.pictures.splice(0);
    return {
      overhangs: pictures.map(({ seen, covered }) => overhangOf(seen, covered)),
      waits: pictures.filter(({ gap }) => gap > 1).length,
      gap: pictures[pictures.length - 1].gap,
    };
  }

  /** Zooms and pans east, and waits until the camera has come to rest and asks for nothing more. */
  async look(steps: number, pixels: number): Promise<void> {
    this.stage.camera.zoomBy(steps);
    this.stage.camera.pan(pixels, 0);
    let [last, since] = ['', 0];
    await this.rig.collectFrames((frames) => {
      const { seen, covered } = frames[frames.length - 1];
      const now = JSON.stringify([seen, covered]);
      if (now !== last) [last, since] = [now, performance.now()];
      return performance.now() - since > 1000 && this.pictures[this.pictures.length - 1].gap < 1;
    });
  }

  /** These two show a frame that the camera did not ask for, and return its instances. */
  async cover(margin: number): Promise<number> {
    const [{ seen }] = await this.rig.collectFrames(() => true);
    return this.show({ ...restingView(seen), margin });
  }

  coverWholeMap(): Promise<number> {
    return this.show({ area: wholeMap(this.mapSize), margin: 0 });
  }

  private async show(request: ViewRequest): Promise<number> {
    const { simulation } = this.rig;
    await simulation.setView(request);
    await this.stage.drawn(await simulation.frameSerial());
    return this.pictures[this.pictures.length - 1].instances;
  }
}

declare global {
  var roamer: Roamer;
}
globalThis.roamer = new Roamer();
