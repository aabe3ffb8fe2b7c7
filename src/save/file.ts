// The envelope of a save, a replay or a profile: a header, then gzip, whose own checksum covers what is inside.
import { scramble } from '../core/random.ts';
import { namesOf } from '../core/table.ts';
import { DAMAGED, FILE_LIMITS, whyTooLarge, type FileKind, type UnpackedFile } from '../protocol/saves.ts';

const MAGIC: Record<FileKind, string> = { save: 'GRAVEMOONSAV', replay: 'GRAVEMOONRPL', profile: 'GRAVEMOONPRO' };
const MAGIC_BYTES = 12;
/** After the magic come three little-endian words: the format's version, the unpacked length, and a check of the two. */
const HEADER_BYTES = MAGIC_BYTES + 12;

/** A file that cannot be used. Its message is for the player. */
export class FileFault extends Error {}

class DamagedFile extends FileFault {
  override name = DAMAGED;
}

export function damaged(detail: string, cause?: unknown): FileFault {
  return new DamagedFile(`The file is damaged: ${detail}`, { cause });
}

export function kindOfFile(bytes: Uint8Array): FileKind | undefined {
  const magic = new TextDecoder().decode(bytes.slice(0, MAGIC_BYTES));
  return namesOf(MAGIC).find((kind) => MAGIC[kind] === magic);
}

export async function seal({ kind, version, contents }: UnpackedFile): Promise<Uint8Array<ArrayBuffer>> {
  if (contents.length > FILE_LIMITS.unpackedBytes) throw new FileFault(`This game is too large for a ${kind} file.`);
  const header = Uint32Array.of(version, contents.length, scramble(version, contents.length));
  const packed = await new Response(new Blob([contents]).stream().pipeThrough(new CompressionStream('gzip'))).blob();
  const file = new Blob([MAGIC[kind], header, packed]);
  if (whyTooLarge(file.size)) throw new FileFault(`This game is too large for a ${kind} file.`);
  return new Uint8Array(await file.arrayBuffer());
}

/** Stops as soon as more than `most` bytes come out, so a small file cannot fill the memory. */
async function gunzip(packed: Uint8Array, most: number): Promise<Uint8Array<ArrayBuffer>> {
  const contents = new Uint8Array(most);
  let filled = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      contents.set(chunk, filled);
      filled += chunk.length;
    },
  });
  try {
    await new Blob([new Uint8Array(packed)]).stream().pipeThrough(new DecompressionStream('gzip')).pipeTo(sink);
  } catch (error) {
    if (error instanceof RangeError) throw damaged(`it unpacks to more than ${most.toLocaleString('en')} bytes.`);
    throw damaged('it is cut short, or does not match its checksum.', error);
  }
  return contents.subarray(0, filled);
}

const startsWith = (bytes: Uint8Array, start: number[]): boolean => start.every((byte, at) => bytes[at] === byte);

/** Takes off the gzip that a host or an archiver may have put round a whole file. */
export async function unwrap(bytes: Uint8Array): Promise<Uint8Array> {
  const tooLarge = whyTooLarge(bytes.length);
  if (tooLarge) throw new FileFault(tooLarge);
  return startsWith(bytes, [0x1f, 0x8b]) ? gunzip(bytes, FILE_LIMITS.packedBytes) : bytes;
}

function whyForeign(kind: FileKind, bytes: Uint8Array): FileFault {
  const found = kindOfFile(bytes);
  if (found) return new DamagedFile(`This is not a Gravemoon ${kind}, but a ${found}.`);
  if (startsWith(bytes, [0x50, 0x4b, 3, 4])) {
    return new DamagedFile(`This is not a Gravemoon ${kind}, but a zip archive. Unzip it, and open the file inside.`);
  }
  // A byte order mark, or UTF-16, in front of the magic.
  const letters = String.fromCharCode(...bytes.subarray(0, 2 * MAGIC_BYTES + 2).filter((byte) => byte > 0));
  if (letters.includes(MAGIC[kind])) return damaged('a program has saved it as text. Use the file as it was exported.');
  return new DamagedFile(`This is not a Gravemoon ${kind}.`);
}

/** Blanks and line ends, the end-of-file mark of DOS, and the zeroes that fill a block. */
const PADDING = [0x20, 0x09, 0x0d, 0x0a, 0x1a, 0];

/** Drops what an editor or a transfer has added. A gzip stream ends with its unpacked length, which shows where. */
function withoutPadding(packed: Uint8Array, length: number): Uint8Array {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  let end = packed.length;
  while (end > 4 && view.getUint32(end - 4, true) !== length && PADDING.includes(packed[end - 1])) end--;
  return packed.subarray(0, end);
}

export async function unseal(kind: FileKind, newestVersion: number, file: Uint8Array): Promise<UnpackedFile> {
  const bytes = await unwrap(file);
  if (kindOfFile(bytes) !== kind) throw whyForeign(kind, bytes);
  if (bytes.length < HEADER_BYTES) throw damaged('it is cut short.');

  const [version, length, check] = new Uint32Array(new Uint8Array(bytes.subarray(MAGIC_BYTES, HEADER_BYTES)).buffer);
  if (check !== scramble(version, length) || version === 0) throw damaged('its header does not match its checksum.');
  if (version > newestVersion) {
    throw new FileFault(
      `This ${kind} is from a newer release of Gravemoon: its format is ${version}, and this one reads up to ${newestVersion}.`,
    );
  }
  if (length > FILE_LIMITS.unpackedBytes) {
    throw new FileFault(`The file is too large: it unpacks to more than ${FILE_LIMITS.unpackedBytes >> 20} MiB.`);
  }
  const contents = await gunzip(withoutPadding(bytes.subarray(HEADER_BYTES), length), length);
  if (contents.length < length) throw damaged('it holds less than its header says.');
  return { kind, version, contents };
}
