// Puts together a wasm file that src/bin/site/streams.rs has laid out in streams, which compress better.

const END = 0xfe;
const ESCAPE = 0xff;
const OFFSETS = 1;

/**
 * The bytes of the module that this one holds in streams, if it does.
 * @param {WebAssembly.Module} module
 */
export function joinStreams(module) {
  const sections = WebAssembly.Module.customSections(module, "stream").map((section) => new Uint8Array(section));
  if (sections.length === 0) return undefined;
  const [length, before, after, streamOf, ...streams] = sections;
  const joined = new Uint8Array(new DataView(length.buffer).getUint32(0, true));
  joined.set(before);
  joined.set(after, joined.length - after.length);

  const [operations] = streams;
  const taken = new Uint32Array(streams.length);
  let [from, to] = [0, before.length];
  while (from < operations.length) {
    // A function's length goes before it, in three bytes of LEB128.
    const start = (to += 3);
    for (let operation = operations[from++]; operation !== END; operation = operations[from++]) {
      joined[to++] = operation === ESCAPE ? operations[from++] : operation;
      const stream = streamOf[operation];
      if (stream === OFFSETS) joined[to++] = operations[from++];
      if (stream > 0) while ((joined[to++] = streams[stream][taken[stream]++]) >= 0x80);
    }
    const size = to - start;
    joined[start - 3] = size | 0x80;
    joined[start - 2] = (size >> 7) | 0x80;
    joined[start - 1] = size >> 14;
  }
  return joined;
}
