// Puts together a wasm file that src/bin/site/streams/ has laid out in streams, which compress better.

const END = 0xfe;
const ESCAPE = 0xff;
const ENTRY_BYTES = 16;
const NO_OPERAND = 0;
const FRAME = 1;

/**
 * The bytes of the module that this one holds in streams, if it does.
 * @param {WebAssembly.Module} module
 */
export function joinStreams(module) {
  const sections = WebAssembly.Module.customSections(module, "stream").map((section) => new Uint8Array(section));
  if (sections.length === 0) return undefined;
  const [length, before, after, table, ...streams] = sections;
  const joined = new Uint8Array(new DataView(length.buffer).getUint32(0, true));
  joined.set(before);
  joined.set(after, joined.length - after.length);

  const taken = new Uint32Array(streams.length);
  let to = before.length;
  for (const frame of streams[FRAME]) {
    // A function's length goes before it, in three bytes of LEB128.
    const start = to + 3;
    to = joinFunction(joined, start, table, streams, taken, frame);
    joined[start - 3] = (to - start) | 0x80;
    joined[start - 2] = ((to - start) >> 7) | 0x80;
    joined[start - 1] = (to - start) >> 14;
  }
  return joined;
}

/**
 * Writes the next function, and gives the place after it.
 * @param {Uint8Array} joined
 * @param {number} to Its place there.
 * @param {Uint8Array} table For each symbol: its operand's stream, how many bytes it stands for, and those.
 * @param {Uint8Array[]} streams The first has the symbols.
 * @param {Uint32Array} taken How much of each has been read.
 * @param {number} frame The local that points to its stack frame.
 */
function joinFunction(joined, to, table, streams, taken, frame) {
  const symbols = streams[0];
  let from = taken[0];
  for (let symbol = symbols[from++]; symbol !== END; symbol = symbols[from++]) {
    if (symbol === ESCAPE) {
      joined[to++] = symbols[from++];
      continue;
    }
    let entry = symbol * ENTRY_BYTES;
    const stream = table[entry++];
    for (let left = table[entry++]; left > 0; left -= 1) joined[to++] = table[entry++];
    if (stream === FRAME) joined[to++] = frame;
    else if (stream !== NO_OPERAND) while ((joined[to++] = streams[stream][taken[stream]++]) >= 0x80);
  }
  taken[0] = from;
  return to;
}
