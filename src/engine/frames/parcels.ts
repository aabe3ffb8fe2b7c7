// Frames for a page that cannot share memory with the worker. Each side has a channel of its own, and one buffer, the
// parcel, goes to and fro between them. The worker sends only while it holds the parcel, so frames never queue up.
import { impostorsOf } from './coverage.ts';
import { FrameReader, FrameWriter, newChannel, type FrameChannel } from './exchange.ts';
import {
  BURST,
  CHUNK_TILES,
  chunksAlong,
  HEADER,
  LIGHT,
  loneFrame,
  OUTLINE,
  ZONE,
  type Frame,
  type FrameShape,
} from './frame.ts';
import { INSTANCE_WORDS } from './instance.ts';

/** What is posted in place of a `FrameChannel`. */
export interface FrameRoute extends FrameShape {
  /** It holds the first frame. */
  parcel: ArrayBuffer;
  port: MessagePort;
}

function copyChunk(from: Frame, to: Frame, chunk: number): void {
  const { mapSize } = from;
  const left = (chunk % chunksAlong(mapSize)) * CHUNK_TILES;
  const top = Math.floor(chunk / chunksAlong(mapSize)) * CHUNK_TILES;
  const right = Math.min(left + CHUNK_TILES, mapSize);
  for (let y = top; y < Math.min(top + CHUNK_TILES, mapSize); y++) {
    to.tiles.set(from.tiles.subarray(y * mapSize + left, y * mapSize + right), y * mapSize + left);
  }
  to.chunkVersions[chunk] = from.chunkVersions[chunk];
}

/** Copies the part of each list that is in use, and the chunks of ground that `to` lacks. */
function copyFrame(from: Frame, to: Frame): void {
  const { header, chunkVersions } = from;
  to.header.set(header);
  to.instances.set(from.instances.subarray(0, header[HEADER.instanceCount] * INSTANCE_WORDS));
  const impostors = impostorsOf(from);
  if (impostors) to.impostorRoom.set(impostors.words, to.impostorRoom.length - impostors.words.length);
  to.lights.set(from.lights.subarray(0, header[HEADER.lightCount] * LIGHT.floats));
  to.bursts.set(from.bursts.subarray(0, header[HEADER.burstCount] * BURST.floats));
  to.zones.set(from.zones.subarray(0, header[HEADER.zoneCount] * ZONE.floats));
  to.outlines.set(from.outlines.subarray(0, header[HEADER.outlineCount] * OUTLINE.floats));
  for (let chunk = 0; chunk < chunkVersions.length; chunk++) {
    if (to.chunkVersions[chunk] !== chunkVersions[chunk]) copyChunk(from, to, chunk);
  }
}

/** The worker's end, and the one reader of a channel whose first frame is published. */
export class FrameSender {
  /** To be posted once, with its parcel and its port transferred. */
  readonly route: FrameRoute;
  private readonly reader: FrameReader;
  private readonly port: MessagePort;
  /** Undefined while the page has it. */
  private parcel: ArrayBuffer | undefined;

  constructor(channel: FrameChannel) {
    const { mapSize, maxInstances } = channel;
    const { port1, port2 } = new MessageChannel();
    this.reader = new FrameReader(channel);
    this.reader.take();
    this.route = {
      mapSize,
      maxInstances,
      parcel: this.pack(loneFrame(channel).header.buffer as ArrayBuffer),
      port: port2,
    };
    this.port = port1;
    this.port.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      this.parcel = data;
      this.send();
    };
  }

  /** Sends the newest frame, if there is one: now, or when the parcel comes back. */
  send(): void {
    if (!this.parcel || !this.reader.take()) return;
    this.port.postMessage(this.pack(this.parcel), [this.parcel]);
    this.parcel = undefined;
  }

  close(): void {
    this.port.close();
  }

  private pack(parcel: ArrayBuffer): ArrayBuffer {
    const { frame } = this.reader;
    copyFrame(frame, loneFrame(frame, parcel));
    return parcel;
  }
}

/** The page's end: a channel that gets each frame that arrives, until the route's port is closed. */
export function receiveFrames({ parcel: first, port, ...shape }: FrameRoute): FrameChannel {
  const channel = newChannel(shape, ArrayBuffer);
  const writer = new FrameWriter(channel);
  const unpack = (parcel: ArrayBuffer): void => {
    copyFrame(loneFrame(shape, parcel), writer.frame);
    writer.publish();
    port.postMessage(parcel, [parcel]);
  };
  port.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => unpack(data);
  unpack(first);
  return channel;
}
