const float = new Float64Array(1);
const floatWords = new Uint32Array(float.buffer);

/** A 64-bit hash of plain data: numbers, text, arrays, typed arrays and objects, whatever the order of their keys. */
export function hashOf(data: unknown): string {
  let low = 0x6a09e667;
  let high = 0x3c6ef372;

  function word(value: number): void {
    low = Math.imul(low ^ value, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca77) ^ (high >>> 13);
  }

  function walk(value: unknown): void {
    word(Array.isArray(value) ? 0 : (typeof value).charCodeAt(0));
    if (typeof value === 'number') {
      float[0] = value + 0; // −0 and 0 are one number.
      word(floatWords[0]);
      word(floatWords[1]);
    } else if (typeof value === 'string' || typeof value === 'boolean') {
      const text = String(value);
      word(text.length);
      for (let at = 0; at < text.length; at++) word(text.charCodeAt(at));
    } else if (ArrayBuffer.isView(value)) {
      const words = new Int32Array(value.buffer, value.byteOffset, value.byteLength >> 2);
      word(value.byteLength);
      for (let at = 0; at < words.length; at++) word(words[at]);
      new Uint8Array(value.buffer, value.byteOffset + words.byteLength, value.byteLength & 3).forEach(word);
    } else if (Array.isArray(value)) {
      word(value.length);
      value.forEach(walk);
    } else if (value) {
      const entries = Object.entries(value).filter(([, field]) => field !== undefined);
      walk(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
    } else {
      word(0);
    }
  }

  walk(data);
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
