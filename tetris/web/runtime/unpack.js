// Unpacks what compress.py packed, as it arrives.

const PIECE = 16384;

/**
 * `program` is the bytes of unpack.wasm, and `sizes` are those of the sections that the stream holds. `deliver(index,
 * bytes)` gets each section as soon as it is whole. Resolves to a function that takes the stream's next bytes, and
 * returns whether that was all.
 */
export async function startUnpacking(program, sizes, deliver) {
  const { memory, malloc, begin, feed, drain } = (await WebAssembly.instantiate(program)).instance.exports;
  const [input, output] = [malloc(PIECE), begin()];
  const whole = new Uint8Array(sizes.reduce((sum, size) => sum + size));
  let [unpacked, delivered, next] = [0, 0, 0];

  return (bytes) => {
    for (let at = 0; at < bytes.length; at += PIECE) {
      const piece = bytes.subarray(at, at + PIECE);
      new Uint8Array(memory.buffer).set(piece, input);
      feed(input, piece.length);
      for (let count; (count = drain()); unpacked += count) {
        if (count < 0 || unpacked + count > whole.length) throw new Error("it is damaged");
        whole.set(new Uint8Array(memory.buffer, output, count), unpacked);
      }
    }
    for (; delivered + sizes[next] <= unpacked; delivered += sizes[next++]) {
      deliver(next, whole.subarray(delivered, delivered + sizes[next]));
    }
    return next === sizes.length;
  };
}
