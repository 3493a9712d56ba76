import { analyse } from "chardet";
import { type Bytes, joined } from "./bytes";

const chunkSize = 1 << 20;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** What the user or the file says of its encoding. */
export interface Encodings {
  /** Holds for every byte. */
  stated?: string;
  /** Holds for what is not valid UTF-8. */
  declared?: string;
}

/** What `make` gives, unless TextDecoder refuses the bytes or the encoding's name. */
function unlessRefused<Value>(make: () => Value): Value | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}

/** Unless it streams, Node.js reads Windows-1252 as Latin-1, which lacks Š, Ž and œ. */
function decode(decoder: TextDecoder, bytes: Uint8Array, moreToCome = false): string {
  return decoder.decode(bytes, { stream: true }) + (moreToCome ? "" : decoder.decode());
}

const isBreak = (byte: number | undefined) => byte === 10 || byte === 13;

function* linesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0, end = 1; start < bytes.length; end++) {
    if (end === bytes.length || (isBreak(bytes[end - 1]) && !isBreak(bytes[end]))) {
      yield bytes.subarray(start, end);
      start = end;
    }
  }
}

/**
 * A file's text in chunks. A line that is valid UTF-8 stays as it is. The others are in the code
 * page that the file declares, or else the one that chardet takes them for.
 */
export class TextChunks {
  /** Says which code page was guessed, if one was. */
  note = "";
  private readonly file: Bytes;
  private readonly progress: (share: number) => void;
  private readonly stated: TextDecoder | undefined;
  private codePage: TextDecoder | undefined;

  constructor(file: Bytes, { stated, declared }: Encodings, progress: (share: number) => void) {
    this.file = file;
    this.progress = progress;
    this.stated = stated ? new TextDecoder(stated) : undefined;
    this.codePage = declared ? unlessRefused(() => new TextDecoder(declared)) : undefined;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    for (let start = 0; start < this.file.size; ) {
      let bytes = await this.file.read(start, start + chunkSize);
      const stream = start + chunkSize < this.file.size;
      if (stream && !this.stated) {
        // So that no letter is parted from its other bytes; in one long line, at a tag or a space.
        const end =
          bytes.findLastIndex(isBreak) + 1 || bytes.findLastIndex((byte) => byte < 64) + 1;
        bytes = bytes.subarray(0, end || undefined);
      }
      const text = this.stated
        ? decode(this.stated, bytes, stream)
        : (unlessRefused(() => utf8.decode(bytes)) ?? this.decodeLines(bytes));
      yield text.replaceAll("\uFEFF", "").normalize();
      start += bytes.length;
      this.progress(start / this.file.size);
    }
  }

  private decodeLines(bytes: Uint8Array): string {
    const lines = [...linesOf(bytes)].map((line) => unlessRefused(() => utf8.decode(line)) ?? line);
    if (!this.codePage) {
      const foreign = joined(lines.filter((line) => typeof line !== "string"));
      // Of one byte a letter, since a wrong one of those garbles a name and no more.
      const guess =
        analyse(foreign).find(({ name }) => /^(windows-|ISO-8859-|KOI8-R)/.test(name))?.name ??
        "windows-1252";
      this.codePage = new TextDecoder(guess);
      this.note = `The file is read as ${guess}. If names look wrong, choose its encoding or save it as UTF-8.`;
    }
    const { codePage } = this;
    return lines.map((line) => (typeof line === "string" ? line : decode(codePage, line))).join("");
  }
}
