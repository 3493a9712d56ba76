import { analyse } from "chardet";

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
  private readonly blob: Blob;
  private readonly progress: (share: number) => void;
  private readonly stated: TextDecoder | undefined;
  private codePage: TextDecoder | undefined;

  constructor(blob: Blob, { stated, declared }: Encodings, progress: (share: number) => void) {
    this.blob = blob;
    this.progress = progress;
    this.stated = stated ? new TextDecoder(stated) : undefined;
    this.codePage = declared ? unlessRefused(() => new TextDecoder(declared)) : undefined;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    for (let start = 0; start < this.blob.size; ) {
      let bytes = new Uint8Array(await this.blob.slice(start, start + chunkSize).arrayBuffer());
      const stream = start + chunkSize < this.blob.size;
      if (stream && !this.stated) {
        // So that no letter is parted from its other bytes; in one long line, at a tag or a space.
        const end =
          bytes.findLastIndex(isBreak) + 1 || bytes.findLastIndex((byte) => byte < 64) + 1;
        bytes = bytes.subarray(0, end || undefined);
      }
      const text =
        this.stated?.decode(bytes, { stream }) ??
        unlessRefused(() => utf8.decode(bytes)) ??
        (await this.decodeLines(bytes));
      yield text.replaceAll("\uFEFF", "").normalize();
      start += bytes.length;
      this.progress(start / this.blob.size);
    }
  }

  private async decodeLines(bytes: Uint8Array): Promise<string> {
    const lines = [...linesOf(bytes)].map((line) => unlessRefused(() => utf8.decode(line)) ?? line);
    if (!this.codePage) {
      const foreign = new Blob(lines.filter((line) => typeof line !== "string") as BlobPart[]);
      // Of one byte a letter, since a wrong one of those garbles a name and no more.
      const guess =
        analyse(new Uint8Array(await foreign.arrayBuffer())).find(({ name }) =>
          /^(windows-|ISO-8859-|KOI8-R)/.test(name),
        )?.name ?? "windows-1252";
      this.codePage = new TextDecoder(guess);
      this.note = `The file is read as ${guess}. If names look wrong, choose its encoding or save it as UTF-8.`;
    }
    const { codePage } = this;
    return lines.map((line) => (typeof line === "string" ? line : codePage.decode(line))).join("");
  }
}
