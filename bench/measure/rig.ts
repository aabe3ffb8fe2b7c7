import { proxy } from 'comlink';
import { loadAtlas } from '../../src/app/atlas.ts';
import { connect, type Connection } from '../../src/app/worker/connect.ts';
import { TINTS } from '../../src/content/tints.ts';
import { openStage, type FrameProfile, type Stage } from '../../src/engine/drawing.ts';
import type { RendererName } from '../../src/engine/formats.ts';
import type { Setup } from '../../src/protocol/setup.ts';
import type { Opening } from '../../src/protocol/simulation.ts';

/**
 * The game's own worker and stage, opened for one trial. A fresh worker inherits no compiled code or memory from the
 * trial before.
 */
export class Rig {
  stage?: Stage;
  readonly simulation: Connection['simulation'];
  /** Each is told of every frame that is drawn. */
  readonly frameListeners = new Set<(frame: FrameProfile) => void>();
  private readonly life = new AbortController();
  /** Aborts, with the cause, when the rig fails or is closed. */
  readonly ended = this.life.signal;

  constructor(private readonly container: HTMLElement) {
    const { simulation, failed, close } = connect();
    this.simulation = simulation;
    void failed.then((cause) => this.close(new Error(`The simulation stopped: ${cause}`)));
    this.ended.addEventListener('abort', () => {
      close();
      this.stage?.dispose();
      this.stage = undefined;
    });
  }

  /** Waits for `work`, but throws as soon as the rig ends: a worker that is gone never answers. */
  until<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(this.ended.reason);
      if (this.ended.aborted) fail();
      this.ended.addEventListener('abort', fail);
      void work.then(resolve, reject).finally(() => this.ended.removeEventListener('abort', fail));
    });
  }

  /** With a save, the setup gives only the threads. */
  start(setup: Setup, file?: Uint8Array): Promise<Opening> {
    const { simulation } = this;
    const ignoreHud = proxy(() => undefined);
    return this.until(
      file ? simulation.open(file, { workers: setup.workers }, ignoreHud) : simulation.start(setup, ignoreHud),
    );
  }

  /** Starts drawing, at a fixed resolution so that frames can be compared. Resolves when the world is on screen. */
  async show({ channel, view }: Opening, renderer?: RendererName): Promise<Stage> {
    const stage = await openStage({
      tints: TINTS,
      atlas: loadAtlas(),
      container: this.container,
      renderer,
      adaptive: false,
      afterDraw: (frame) => this.frameListeners.forEach((listener) => listener(frame)),
      onFailure: (cause) => this.close(new Error(`Drawing stopped: ${cause}`)),
    });
    if (this.ended.aborted) stage.dispose();
    this.ended.throwIfAborted();
    this.stage = stage;
    stage.profiling = true;
    // A rig that is closed has already said why.
    stage.show(channel, view, (request) => void this.simulation.setView(request).catch(() => {}));
    await this.until(stage.drawn(await this.until(this.simulation.frameSerial())));
    return stage;
  }

  /** Collects frames until `enough` is content with them. */
  collectFrames(enough: (frames: FrameProfile[]) => boolean): Promise<FrameProfile[]> {
    const frames: FrameProfile[] = [];
    return this.until(
      new Promise((resolve) => {
        const collect = (frame: FrameProfile): void => {
          frames.push(structuredClone(frame));
          if (!enough(frames)) return;
          this.frameListeners.delete(collect);
          resolve(frames);
        };
        this.frameListeners.add(collect);
      }),
    );
  }

  canvasSize(): { width: number; height: number } {
    const { width, height } = this.container.getBoundingClientRect();
    return { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  }

  close(cause?: Error): void {
    this.life.abort(cause);
  }
}
