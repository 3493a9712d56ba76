import { strToU8, zipSync } from "fflate";
import type { Documents } from "./messages";

export const zipped = (parts: Documents["xlsx"]) =>
  zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  ) as Uint8Array<ArrayBuffer>;
