import { parseMhtml } from "mhtml-stream";
import type { Core } from "../core";
import { type Bytes, inMemory, streamOf } from "./bytes";
import { demand, Refusal, refusal } from "./refusal";
import { type Encodings, TextChunks } from "./text";
import { type XmlElement, xmlReader } from "./xml";
import { entriesOf, pourEntry } from "./zip";

interface Signature {
  kind: "text" | "zip" | "gzip" | "bzip2" | "xz" | "zstd" | "mhtml";
  wide_encoding: string;
  declared_encoding: string;
}

/** Text that is still bytes, or a workbook that the library now holds. */
export type Unpacked = { file: Bytes; encodings: Encodings } | { workbook: true };

const mostBytes = 256 << 20;
const deepestPacking = 4;

/** A saved page comes first in its file, before its pictures and styles. */
async function pageIn(mhtml: Bytes): Promise<Bytes> {
  const bytes = await mhtml.read(0, mhtml.size);
  const chunks = async function* () {
    yield bytes;
  };
  for await (const { content } of parseMhtml(chunks())) {
    if (content.length > 0) {
      return inMemory([content]);
    }
  }
  throw new Error("no whole page in it");
}

function gunzip(file: Bytes, to: WritableStream): Promise<void> {
  return streamOf(file).pipeThrough(new DecompressionStream("gzip")).pipeTo(to);
}

/**
 * Node.js stops in silence at a zero where a further member of a gzip file should begin. Only zeros
 * may follow, so the file must fail to unpack without its last other byte.
 */
async function hasUnreadEnd(file: Bytes): Promise<boolean> {
  const bytes = await file.read(0, file.size);
  const last = bytes.findLastIndex((byte) => byte !== 0);
  return gunzip(inMemory([bytes.subarray(0, last)]), new WritableStream()).then(
    () => true,
    () => false,
  );
}

/** Takes the packing off one file. */
export class Unpacker {
  private readonly name: string;
  private readonly core: Core;
  private readonly progress: (share: number) => void;
  private unpacked = 0;

  constructor(name: string, core: Core, progress: (share: number) => void) {
    this.name = name;
    this.core = core;
    this.progress = progress;
  }

  async unpack(file: Bytes, depth = 0): Promise<Unpacked> {
    const bytes = [...(await file.read(0, 4096))];
    const { kind, wide_encoding, declared_encoding } = this.ask("signature", {
      bytes,
    }) as Signature;
    if (kind === "text" && !wide_encoding.startsWith("UTF-32")) {
      return { file, encodings: { stated: wide_encoding, declared: declared_encoding } };
    }
    if (kind === "text") {
      throw refusal(this.name, "Only the command line reads UTF-32.", "Save the file as UTF-8.");
    }
    if (depth < deepestPacking && kind === "zip") {
      return this.unzip(file, depth);
    }
    if (depth < deepestPacking && kind === "gzip") {
      const content = await this.gather((to) => gunzip(file, to));
      if (await hasUnreadEnd(file)) {
        this.damaged("a later part is not compressed data");
      }
      return this.unpack(content, depth + 1);
    }
    if (depth < deepestPacking && kind === "mhtml") {
      return this.unpack(await pageIn(file).catch((cause) => this.damaged(cause)), depth + 1);
    }
    throw refusal(
      this.name,
      `This ${kind} file cannot be unpacked here.`,
      "Unpack it first, or use the command line.",
    );
  }

  private ask(command: string, members: object = {}): object {
    return demand(this.core, { command, name: this.name, ...members });
  }

  /** Throws what went wrong as the library words it. */
  private damaged(cause: unknown): never {
    if (!(cause instanceof Refusal)) {
      this.ask("damaged", { text: cause instanceof Error ? cause.message : String(cause) });
    }
    throw cause;
  }

  private count(size: number): void {
    this.unpacked += size;
    if (this.unpacked > mostBytes) {
      throw refusal(
        this.name,
        "Unpacked, the file is past the limit of 256 MiB.",
        "Unpack it first, or save the sheet as CSV.",
      );
    }
  }

  private async gather(pour: (to: WritableStream) => Promise<unknown>): Promise<Bytes> {
    const chunks: Uint8Array[] = [];
    const write = (chunk: Uint8Array<ArrayBuffer>) => {
      this.count(chunk.length);
      chunks.push(chunk);
    };
    await pour(new WritableStream({ write })).catch((cause) => this.damaged(cause));
    return inMemory(chunks);
  }

  private async unzip(file: Bytes, depth: number): Promise<Unpacked> {
    const entries = await entriesOf(file).catch((cause) => this.damaged(cause));
    const member = (index: number) => this.gather((to) => pourEntry(entries[index], to));
    const { workbook, files } = this.ask("begin_zip", {
      paths: entries.map(({ filename }) => filename),
    }) as { workbook: boolean; files: number[] };
    if (!workbook) {
      if (files.length > 1) {
        throw refusal(
          this.name,
          "The zip archive holds more than one file.",
          "Unpack it, and open one of them.",
        );
      }
      return this.unpack(await member(files[0] ?? 0), depth + 1);
    }
    const next = () => (this.ask("next_part") as { part?: number }).part;
    for (let part = next(); part !== undefined; part = next()) {
      await this.parse(await member(part)).catch((cause) => this.damaged(cause));
    }
    return { workbook };
  }

  /** Passes each element of a workbook's part to the library as it ends. */
  private async parse(part: Bytes): Promise<void> {
    const xml = await this.unpack(part, deepestPacking);
    const elements: XmlElement[] = [];
    const read = xmlReader((element) => elements.push(element));
    for await (const chunk of "file" in xml
      ? new TextChunks(xml.file, xml.encodings, this.progress)
      : []) {
      read(chunk);
      this.ask("elements", { elements: elements.splice(0) });
    }
    read("");
  }
}
