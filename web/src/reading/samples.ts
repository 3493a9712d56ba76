import { useEffect, useState } from "preact/hooks";

const reach = 1 << 16;
const longest = 24;
const isBorder = (byte: number) => byte < 32 || ',;"<>'.includes(String.fromCharCode(byte));

/** The bytes of a file's first cell that is not ASCII, by which a user can tell its encoding. */
async function sampleOf(file: Blob): Promise<Uint8Array | undefined> {
  const bytes = new Uint8Array(await file.slice(0, reach).arrayBuffer());
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb;
  const first = bytes.findIndex((byte, at) => byte > 127 && !(hasMark && at < 3));
  // A packed file shows nothing of its text.
  if (first < 0 || bytes.some((byte) => byte < 9)) {
    return undefined;
  }
  const start = Math.max(bytes.subarray(0, first).findLastIndex(isBorder) + 1, first - longest / 2);
  const cell = bytes.subarray(start, start + 4 * longest);
  const end = cell.findIndex(isBorder);
  return end < 0 ? cell : cell.subarray(0, end);
}

/** Gives what a name in the file would be under an encoding, or nothing. */
export function useSample(file: Blob | undefined): (encoding: string) => string {
  const [found, setFound] = useState<{ file: Blob; bytes?: Uint8Array }>();
  useEffect(() => {
    // A file that can no longer be read is reported by the job that rates it.
    void (file && sampleOf(file))?.then(
      (bytes) => file && setFound({ file, bytes }),
      () => {},
    );
  }, [file]);
  const bytes = found?.file === file ? found?.bytes : undefined;
  return (encoding) =>
    bytes && encoding ? new TextDecoder(encoding).decode(bytes).trim().slice(0, longest) : "";
}
