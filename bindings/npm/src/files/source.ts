/** A table's row: its line, then its cells. */
export type Row = [number, ...string[]];

/** A file or a paste, as bytes or already as sheets of rows. Equal keys mean equal content. */
export type Source = { key: string; name: string } & (
  | { blob: Blob; encoding?: string }
  | { sheets: Row[][] }
);
