/** A table's row: its line, then its cells. */
export type Row = [number, ...string[]];

/** Equal keys mean equal content. */
interface Named {
  key: string;
  name: string;
}

/** A file or a paste, as bytes or already as sheets of rows. */
export type OneFile = Named & ({ blob: Blob; encoding?: string } | { sheets: Row[][] });

/** A history may be read from several files. */
export type Source = OneFile | (Named & { files: OneFile[] });

export const filesOf = (source: Source): OneFile[] => ("files" in source ? source.files : [source]);
