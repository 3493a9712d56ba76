import { type Entry, Reader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import type { Bytes } from "./bytes";

class ZipSource extends Reader<Bytes> {
  private readonly file: Bytes;

  constructor(file: Bytes) {
    super(file);
    this.file = file;
    this.size = file.size;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return this.file.read(start, start + length);
  }
}

export const entriesOf = (file: Bytes): Promise<Entry[]> =>
  new ZipReader(new ZipSource(file), { checkSignature: true, useWebWorkers: false }).getEntries();

export const pourEntry = async (entry: Entry | undefined, to: WritableStream): Promise<unknown> =>
  entry && !entry.directory ? entry.getData(to) : to.close();
