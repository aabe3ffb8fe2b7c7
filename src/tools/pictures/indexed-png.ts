// A PNG of 256 colours, which pngjs cannot write. A horde in full colour takes twice the bytes.
import { crc32, deflateSync } from 'node:zlib';
import type { PNG } from 'pngjs';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const [BITS, PALETTED] = [8, 3];
const SHIFTS = [16, 8, 0];

/** A colour as 0xRRGGBB, and its count of pixels. */
type Tally = [colour: number, weight: number];

/** Colours that one entry of the palette stands for, and the channel in which they differ most. */
interface Cluster {
  tallies: Tally[];
  means: number[];
  channel: number;
  error: number;
}

function clusterOf(tallies: Tally[]): Cluster {
  const sum = (term: (level: number) => number, shift: number): number =>
    tallies.reduce((total, [colour, weight]) => total + weight * term((colour >> shift) & 255), 0);
  const means = SHIFTS.map((shift) => sum((level) => level, shift) / sum(() => 1, shift));
  const errors = SHIFTS.map((shift, channel) => sum((level) => (level - means[channel]) ** 2, shift));
  return { tallies, means, channel: errors.indexOf(Math.max(...errors)), error: Math.max(...errors) };
}

/** Halves the worst cluster until there are enough. A picture must have more colours than that. */
function clustersOf(colours: Uint32Array): Cluster[] {
  const counts = new Map<number, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const clusters = [clusterOf([...counts])];
  while (clusters.length < 2 ** BITS) {
    const { tallies, means, channel } = clusters.sort((a, b) => a.error - b.error).pop()!;
    const isLow = ([colour]: Tally): boolean => ((colour >> SHIFTS[channel]) & 255) < means[channel];
    clusters.push(clusterOf(tallies.filter(isLow)), clusterOf(tallies.filter((tally) => !isLow(tally))));
  }
  return clusters;
}

function word(value: number): Buffer {
  return Buffer.from([value >>> 24, value >> 16, value >> 8, value]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

export function indexedPng({ width, height, data }: PNG): Buffer {
  const colours = new Uint32Array(width * height).map((_, pixel) => data.readUIntBE(pixel * 4, 3));
  const clusters = clustersOf(colours);
  const entries = new Map(
    clusters.flatMap(({ tallies }, entry) => tallies.map(([colour]) => [colour, entry] as const)),
  );
  // Each row starts with a 0, for no filter.
  const rows = Buffer.alloc((width + 1) * height);
  colours.forEach((colour, pixel) => (rows[pixel + Math.floor(pixel / width) + 1] = entries.get(colour)!));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([BITS, PALETTED, 0, 0, 0])])),
    chunk('PLTE', Buffer.from(clusters.flatMap(({ means }) => means.map(Math.round)))),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', Buffer.of()),
  ]);
}
