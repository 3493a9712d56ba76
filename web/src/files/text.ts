import { analyse } from "chardet";

const chunkSize = 1 << 20;

/** A file's text in chunks. The encoding is told from the first bytes that are not plain ASCII. */
export class TextChunks {
  /** Says which code page was guessed, if one was. */
  note = "";
  private readonly blob: Blob;
  private readonly progress: (share: number) => void;
  private decoder: TextDecoder | undefined;

  constructor(blob: Blob, progress: (share: number) => void) {
    this.blob = blob;
    this.progress = progress;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    for (let start = 0; start < this.blob.size; start += chunkSize) {
      const bytes = await this.bytes(start, start + chunkSize);
      const first = this.decoder ? -1 : bytes.findIndex((byte) => byte === 0 || byte > 127);
      if (first >= 0) {
        const from = start + first < 1000 ? 0 : start + first - 500;
        this.detect(await this.bytes(from, from + 16_000));
      }
      const stream = start + chunkSize < this.blob.size;
      const text = (this.decoder ?? new TextDecoder()).decode(bytes, { stream });
      yield text.replaceAll("\uFEFF", "").normalize();
      this.progress(Math.min((start + chunkSize) / this.blob.size, 1));
    }
  }

  private async bytes(start: number, end: number): Promise<Uint8Array> {
    return new Uint8Array(await this.blob.slice(start, end).arrayBuffer());
  }

  private detect(sample: Uint8Array): void {
    // Names and numbers resemble no language. Below this confidence the guess is noise.
    const match = analyse(sample).find(
      ({ name, confidence }) => confidence >= 25 && name !== "ASCII" && !name.startsWith("UTF-32"),
    );
    const encoding = match?.name ?? "windows-1252";
    this.decoder = new TextDecoder(encoding);
    if (!encoding.startsWith("UTF")) {
      this.note = `The file is read as ${encoding}. If names look wrong, save it as UTF-8.`;
    }
  }
}
