// Renders each recipe when it is first wanted, and plays it.
import { SAMPLE_RATE, type Recipe } from './synth/recipe.ts';
import { rendering } from './synth/render.ts';
import type { Playing } from './voices.ts';

/** Rendering gives way to the page after this long. */
const SLICE_MS = 3;

export class Sampler {
  /** A piece's notes are let go with its arrangement. */
  private readonly buffers = new WeakMap<Recipe, Promise<AudioBuffer>>();
  private readonly work: (() => boolean)[] = [];

  /** Plays into a node, at a time on its context's clock or else as soon as it can. Returns its volume. */
  play({ recipe, gain, pan, rate }: Playing, into: AudioNode, at?: number): AudioParam {
    const { context } = into;
    const volume = new GainNode(context, { gain });
    void this.bufferOf(recipe, at === undefined).then((buffer) => {
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
      const panner = new StereoPannerNode(context, { pan });
      source.connect(volume).connect(panner).connect(into);
      source.onended = () => panner.disconnect();
      // A note that is late joins in where it would have been, and so keeps time.
      source.start(at, at === undefined ? 0 : Math.max(0, context.currentTime - at) * rate);
    });
    return volume.gain;
  }

  bufferOf(recipe: Recipe, urgent: boolean): Promise<AudioBuffer> {
    if (!this.buffers.has(recipe)) this.buffers.set(recipe, this.render(recipe, urgent));
    return this.buffers.get(recipe)!;
  }

  private render(recipe: Recipe, urgent: boolean): Promise<AudioBuffer> {
    const passes = rendering(recipe);
    if (this.work.length === 0) setTimeout(() => this.slice());
    return new Promise((resolve) => {
      this.work[urgent ? 'unshift' : 'push'](() => {
        const { done, value } = passes.next();
        if (!done) return false;
        const buffer = new AudioBuffer({ length: value.length, sampleRate: SAMPLE_RATE });
        buffer.copyToChannel(value, 0);
        resolve(buffer);
        return true;
      });
    });
  }

  private slice(): void {
    const end = performance.now() + SLICE_MS;
    while (this.work.length > 0 && performance.now() < end) if (this.work[0]()) this.work.shift();
    if (this.work.length > 0) setTimeout(() => this.slice());
  }
}
