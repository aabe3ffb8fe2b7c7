// The end of the chain: a compressor rides the level, and a curve rounds off whatever gets past it.

/** The curve takes samples up to this size. */
export const HEADROOM = 4;
/** It leaves those up to `KNEE` as they are, and lets none past `CEILING`. */
export const KNEE = 0.7;
const CEILING = 0.98;

export function limited(sample: number): number {
  const [over, room] = [Math.abs(sample) - KNEE, CEILING - KNEE];
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(over / room));
}

/** Returns the node to play into. */
export function limiterBefore(output: AudioNode): AudioNode {
  const { context } = output;
  const compressor = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 6,
    ratio: 14,
    attack: 0.002,
    release: 0.2,
  });
  const curve = Float32Array.from({ length: 2049 }, (_, index) => limited((index / 1024 - 1) * HEADROOM));
  compressor
    .connect(new GainNode(context, { gain: 1 / HEADROOM }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(output);
  return compressor;
}
