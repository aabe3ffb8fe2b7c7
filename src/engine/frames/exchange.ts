// Three frames rotate in shared memory: one being written, one being read, and a spare. Each side trades its own for
// the spare in one atomic exchange, so neither waits and no frame is ever torn.
import { frameBytes, viewFrame, type Frame, type FrameShape } from './frame.ts';

/** False on a page served without isolation headers. Shared memory works within a thread there, but cannot be posted. */
export const CAN_SHARE_MEMORY = typeof SharedArrayBuffer !== 'undefined';

/** Where the three frames lie. It can be posted to another thread if `CAN_SHARE_MEMORY`. */
export interface FrameChannel extends FrameShape {
  buffer: ArrayBufferLike;
  offset: number;
  /** Where the ground lies, which they share. */
  groundAt: number;
}

const CONTROL_BYTES = 64;
const INDEX_MASK = 3;
/** Set on the spare's index while it holds a frame that the reader has not seen. */
const FRESH = 4;

export function channelBytes(shape: FrameShape): number {
  return CONTROL_BYTES + 3 * frameBytes(shape);
}

/** A channel and its ground, in a buffer of their own. */
export function newChannel(shape: FrameShape, Memory: new (bytes: number) => ArrayBufferLike): FrameChannel {
  const groundAt = channelBytes(shape);
  return { ...shape, buffer: new Memory(groundAt + shape.mapSize ** 2), offset: 0, groundAt };
}

export function framesOf(channel: FrameChannel): Frame[] {
  const first = channel.offset + CONTROL_BYTES;
  return [0, 1, 2].map((index) =>
    viewFrame(channel.buffer, first + index * frameBytes(channel), channel, channel.groundAt),
  );
}

/** Holds one frame, which it can trade for the spare. A channel starts zeroed, which makes frame 0 the spare. */
abstract class ChannelEnd {
  protected abstract index: number;
  protected readonly spare: Int32Array;
  private readonly frames: Frame[];

  constructor(channel: FrameChannel) {
    this.spare = new Int32Array(channel.buffer, channel.offset, 1);
    this.frames = framesOf(channel);
  }

  /** The other end leaves it alone until it is traded. */
  get frame(): Frame {
    return this.frames[this.index];
  }
}

export class FrameWriter extends ChannelEnd {
  protected index = 1;

  publish(): void {
    this.index = Atomics.exchange(this.spare, 0, this.index | FRESH) & INDEX_MASK;
  }
}

/** A channel has one reader for its whole life. */
export class FrameReader extends ChannelEnd {
  protected index = 2;

  /** Takes the newest frame, and says whether there was one. */
  take(): boolean {
    if ((Atomics.load(this.spare, 0) & FRESH) === 0) return false;
    this.index = Atomics.exchange(this.spare, 0, this.index) & INDEX_MASK;
    return true;
  }
}
