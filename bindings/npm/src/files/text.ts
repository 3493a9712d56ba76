import { detect } from "chardet";
import { type Bytes, joined } from "./bytes";

const chunkSize = 1 << 20;
const sampleReach = 4096;

/** What the user or the file says of its encoding. */
export interface Encodings {
  /** By the user, or by the look of UTF-16. */
  stated?: string;
  /** By a label in the file, which may be no encoding's name. */
  declared?: string;
}

/** What the library needs to warn of an encoding. */
export interface Doubt {
  doubtful_encoding: string;
  sample: string;
}

/** Nothing for a name that TextDecoder does not know. */
function decoderOf(encoding: string): TextDecoder | undefined {
  try {
    return new TextDecoder(encoding);
  } catch {
    return undefined;
  }
}

/**
 * What chardet takes the bytes for, by those around the first that is not ASCII, if there is one.
 * It is sure of UTF-8 only from the fourth accent, so it sees them four times.
 */
function detectedEncoding(bytes: Uint8Array): string | undefined {
  const first = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes).search(/\P{ASCII}/u);
  if (first < 0) {
    return undefined;
  }
  const end = bytes.findIndex((byte, at) => at >= first + sampleReach && byte <= 127);
  const sample = bytes.subarray(Math.max(first - sampleReach, 0), end < 0 ? undefined : end);
  return detect(joined([sample, sample, sample, sample])) ?? "UTF-8";
}

/** Unless it streams, Node.js reads Windows-1252 as Latin-1, which lacks Š, Ž and œ. */
export const decodedBy = (decoder: TextDecoder, bytes: Uint8Array, isLast: boolean): string =>
  decoder.decode(bytes, { stream: true }) + (isLast ? decoder.decode() : "");

const isBreak = (byte: number) => byte === 10 || byte === 13;

/** A file's text in chunks, in the encoding that is given, or else the one that chardet names. */
export class TextChunks {
  /** Set for a guessed code page, and for bytes that the encoding does not have. */
  doubt: Doubt | undefined;
  /** That of the chunks so far. */
  encoding = "";
  private readonly file: Bytes;
  private readonly encodings: Encodings;
  private readonly progress: (share: number) => void;

  constructor(file: Bytes, encodings: Encodings, progress: (share: number) => void) {
    this.file = file;
    this.encodings = encodings;
    this.progress = progress;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    const given = this.encodings.stated || this.encodings.declared || "";
    let decoder = decoderOf(given);
    let guess: string | undefined;
    for (let start = 0; start < this.file.size; ) {
      let bytes = await this.file.read(start, start + chunkSize);
      const more = start + chunkSize < this.file.size;
      if (more) {
        // So that no letter is parted from its accent; in one long line, at a tag or a space.
        const end =
          bytes.findLastIndex(isBreak) + 1 || bytes.findLastIndex((byte) => byte < 64) + 1;
        bytes = bytes.subarray(0, end || undefined);
      }
      if (!decoder) {
        guess = detectedEncoding(bytes);
        decoder = decoderOf(guess ?? "");
      }
      const current = decoder ?? new TextDecoder();
      this.encoding = current.encoding;
      const text = decodedBy(current, bytes, !more).replaceAll("\uFEFF", "").normalize();
      if ((guess && guess !== "UTF-8") || text.includes("\uFFFD")) {
        this.doubt ??= { doubtful_encoding: guess ?? given, sample: text };
      }
      yield text;
      start += bytes.length;
      this.progress(start / this.file.size);
    }
  }
}
