// WebKit lets no worker of a page on disk read a Blob, so the worker gets by without them.

/** A file's content, wherever it lies. */
export interface Bytes {
  size: number;
  /** Fewer than asked for, at the end. */
  read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>>;
}

export function joined(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const piece of pieces) {
    all.set(piece, at);
    at += piece.length;
  }
  return all;
}

export function inMemory(pieces: Uint8Array[]): Bytes {
  const all = joined(pieces);
  return { size: all.length, read: async (start, end) => all.slice(start, end) };
}

export function streamOf(bytes: Bytes): ReadableStream<Uint8Array<ArrayBuffer>> {
  let at = 0;
  return new ReadableStream({
    async pull(controller) {
      const piece = await bytes.read(at, at + (1 << 16));
      at += piece.length;
      piece.length > 0 ? controller.enqueue(piece) : controller.close();
    },
  });
}
