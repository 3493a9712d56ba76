import { PassThrough } from "node:stream";
import { createGunzip } from "node:zlib";
import { joined } from "../files/bytes";
import { entriesOf, pourEntry } from "../files/zip";
import { listOf, type Reply } from "./protocol";

type Chunks = AsyncGenerator<Uint8Array>;

/** Unpacks one file, whose bytes only the program has. It asks for them between its answers. */
export class Unpacker {
  private entries: Awaited<ReturnType<typeof entriesOf>> = [];
  private chunks: Chunks | undefined;
  /** The next chunk, if it has been asked for; null while it is on its way. */
  private next: Promise<IteratorResult<Uint8Array>> | null | undefined;
  private readonly wants: { offset: number; give(bytes: Uint8Array): void }[] = [];
  private wake = () => {};

  start(work: string, number: number): undefined {
    this.chunks = this[work as "gunzipped" | "paths" | "member"](number);
  }

  /** Gives the work's next chunk, an empty one at its end, or what it wants first. */
  async step(wanted?: Uint8Array): Promise<Reply> {
    if (wanted) {
      this.wants.shift()?.give(wanted);
    }
    if (this.next === undefined) {
      const coming = (this.chunks as Chunks).next();
      const arrive = () => {
        this.next = coming;
        this.wake();
      };
      this.next = null;
      coming.then(arrive, arrive);
    }
    if (!this.next && this.wants.length === 0) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    const { next } = this;
    if (!next) {
      return { wants: this.wants[0]?.offset ?? 0 };
    }
    this.next = undefined;
    const { done, value } = await next;
    return done || value.length > 0 ? value : this.step();
  }

  private bytesAt(offset: number): Promise<Uint8Array> {
    return new Promise((give) => {
      this.wants.push({ offset, give });
      this.wake();
    });
  }

  private async *gunzipped(): Chunks {
    let supplied = 0;
    let endOfData = 0;
    const supply = async () => {
      const bytes = await this.bytesAt(supplied);
      const last = bytes.findLastIndex((byte) => byte !== 0);
      endOfData = last < 0 ? endOfData : supplied + last + 1;
      supplied += bytes.length;
      return bytes;
    };
    const gunzip = createGunzip({ chunkSize: 1 << 17 });
    const pour = async () => {
      for (let bytes = await supply(); bytes.length > 0; bytes = await supply()) {
        await new Promise((resolve) => gunzip.write(bytes, resolve));
      }
      gunzip.end();
    };
    const poured = pour();
    yield* gunzip;
    await poured;
    // Node.js stops in silence at a zero where a further member should begin.
    if (gunzip.bytesWritten < endOfData) {
      throw new Error("a later part is not compressed data");
    }
  }

  private async *paths(size: number): Chunks {
    const read = async (start: number, end: number) => {
      const pieces = [];
      for (let at = start; at < Math.min(end, size); ) {
        const piece = (await this.bytesAt(at)).subarray(0, end - at);
        if (piece.length === 0) {
          throw new Error("it changed while it was read");
        }
        pieces.push(piece);
        at += piece.length;
      }
      return joined(pieces);
    };
    this.entries = await entriesOf({ size, read });
    yield Buffer.from(listOf(this.entries.map(({ filename }) => filename)));
  }

  private async *member(index: number): Chunks {
    const content = new PassThrough();
    const write = (chunk: Uint8Array) =>
      new Promise<void>((resolve) => content.write(chunk, () => resolve()));
    pourEntry(this.entries[index], new WritableStream({ write })).then(
      () => content.end(),
      (cause) => content.destroy(cause),
    );
    yield* content;
  }
}
