import type { Core } from "../core";
import { demand } from "./refusal";

/** The cells of CSV that the library wrote. */
export const csvRows = (core: Core, text: string): string[][] =>
  (demand(core, { command: "split_csv", text }) as { rows: string[][] }).rows;
