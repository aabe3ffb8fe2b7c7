// The script of a page that drives the stage and the cull with synthetic frames, with no simulation.
import { loadAtlas } from '../../../src/app/atlas.ts';
import { TINTS } from '../../../src/content/tints.ts';
import type { RendererName } from '../../../src/engine/formats.ts';
import { setCovered, wholeMap } from '../../../src/engine/frames/coverage.ts';
import { FrameWriter, newChannel } from '../../../src/engine/frames/exchange.ts';
import { CHUNK_TILES, chunksAlong, HEADER } from '../../../src/engine/frames/frame.ts';
import { INSTANCE_WORDS } from '../../../src/engine/frames/instance.ts';
import { openStage } from '../../../src/engine/stage/stage.ts';
import type { FrameProfile, Stage } from '../../../src/engine/stage/types.ts';
import type { Opening } from '../../../src/protocol/simulation.ts';
import { readCull } from './read-cull.ts';

export interface Scene {
  instances?: number[];
  lights?: number[];
  bursts?: number[];
  header?: Partial<Record<keyof typeof HEADER, number>>;
  /** Boxes of ground, laid over what the last scene had. */
  ground?: { x: number; y: number; width: number; height: number; ground: number }[];
}

const DAYLIGHT = { ambientRed: 1, ambientGreen: 1, ambientBlue: 1 };

class Harness {
  stage!: Stage;
  readonly profiles: FrameProfile[] = [];
  readonly failures: string[] = [];
  readonly readCull = readCull;
  private writer!: FrameWriter;
  private serial = 0;
  private tiles = new Uint8Array();
  private chunkVersions = new Uint32Array();

  async open(renderer: RendererName): Promise<void> {
    this.stage = await openStage({
      tints: TINTS,
      atlas: loadAtlas(),
      container: document.body,
      renderer,
      adaptive: false,
      afterDraw: (profile) => this.profiles.push(profile),
      onFailure: (cause) => this.failures.push(cause),
    });
  }

  /** Starts a world whose ground is all of the first kind. */
  begin(mapSize: number, view: Opening['view'], maxInstances = 4096): void {
    const shape = { mapSize, maxInstances };
    const channel = newChannel(shape, SharedArrayBuffer);
    this.writer = new FrameWriter(channel);
    this.serial = 0;
    this.tiles = new Uint8Array(mapSize ** 2);
    this.chunkVersions = new Uint32Array(chunksAlong(mapSize) ** 2).fill(1);
    this.stage.show(channel, view, () => {});
  }

  /** Publishes a frame, paused and in daylight unless its header says otherwise, and resolves when it is drawn. */
  publish({ instances = [], lights = [], bursts = [], header, ground = [] }: Scene): Promise<void> {
    const { frame } = this.writer;
    const { mapSize } = frame;
    for (const box of ground) {
      for (let y = box.y; y < box.y + box.height; y++) {
        for (let x = box.x; x < box.x + box.width; x++) {
          this.tiles[y * mapSize + x] = box.ground;
          this.chunkVersions[Math.floor(y / CHUNK_TILES) * chunksAlong(mapSize) + Math.floor(x / CHUNK_TILES)]++;
        }
      }
    }
    frame.tiles.set(this.tiles);
    frame.chunkVersions.set(this.chunkVersions);
    frame.instances.set(instances);
    frame.lights.set(lights);
    frame.bursts.set(bursts);
    frame.header.fill(0);
    setCovered(frame.header, wholeMap(mapSize));
    const slots = { ...DAYLIGHT, serial: ++this.serial, instanceCount: instances.length / INSTANCE_WORDS, ...header };
    for (const [name, value] of Object.entries(slots)) frame.header[HEADER[name as keyof typeof HEADER]] = value;
    this.writer.publish();
    return this.stage.drawn(this.serial);
  }

  /** Lets animation frames go by. */
  async idle(frames: number): Promise<void> {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }
}

declare global {
  var harness: Harness;
}
globalThis.harness = new Harness();
