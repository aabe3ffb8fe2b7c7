// The envelope of a save or a replay: a header, then gzip, whose own checksum covers what is inside.
import { scramble } from '../core/random.ts';
import { FILE_LIMITS, whyTooLarge, type FileKind } from '../protocol/saves.ts';

const MAGIC: Record<FileKind, string> = { save: 'GRAVEMOONSAV', replay: 'GRAVEMOONRPL' };
const MAGIC_BYTES = 12;
/** After the magic come three little-endian words: the format's version, the unpacked length, and a check of the two. */
const HEADER_BYTES = MAGIC_BYTES + 12;

/** A file that cannot be used. Its message is for the player. */
export class FileFault extends Error {}

export function damaged(detail: string, cause?: unknown): FileFault {
  return new FileFault(`The file is damaged: ${detail}`, { cause });
}

export function kindOfFile(bytes: Uint8Array): FileKind | undefined {
  const magic = new TextDecoder().decode(bytes.slice(0, MAGIC_BYTES));
  return magic === MAGIC.save ? 'save' : magic === MAGIC.replay ? 'replay' : undefined;
}

export async function seal(
  kind: FileKind,
  version: number,
  contents: Uint8Array<ArrayBuffer>,
): Promise<Uint8Array<ArrayBuffer>> {
  if (contents.length > FILE_LIMITS.unpackedBytes) throw new FileFault(`This game is too large for a ${kind} file.`);
  const header = Uint32Array.of(version, contents.length, scramble(version, contents.length));
  const packed = await new Response(new Blob([contents]).stream().pipeThrough(new CompressionStream('gzip'))).blob();
  const file = new Blob([MAGIC[kind], header, packed]);
  if (whyTooLarge(file.size)) throw new FileFault(`This game is too large for a ${kind} file.`);
  return new Uint8Array(await file.arrayBuffer());
}

/** Stops as soon as more comes out than was promised, so a small file cannot fill the memory. */
async function unpack(packed: Uint8Array<ArrayBuffer>, length: number): Promise<Uint8Array<ArrayBuffer>> {
  const contents = new Uint8Array(length);
  let filled = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      contents.set(chunk, filled);
      filled += chunk.length;
    },
  });
  try {
    await new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip')).pipeTo(sink);
  } catch (error) {
    throw damaged('it is cut short, or does not match its checksum.', error);
  }
  if (filled < length) throw damaged('it holds less than its header says.');
  return contents;
}

export async function unseal(
  kind: FileKind,
  newestVersion: number,
  bytes: Uint8Array,
): Promise<{ version: number; contents: Uint8Array<ArrayBuffer> }> {
  const tooLarge = whyTooLarge(bytes.length);
  if (tooLarge) throw new FileFault(tooLarge);
  const found = kindOfFile(bytes);
  if (found !== kind) throw new FileFault(`This is not a Gravemoon ${kind}${found ? `, but a ${found}` : ''}.`);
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
  return { version, contents: await unpack(new Uint8Array(bytes.subarray(HEADER_BYTES)), length) };
}
