import packed from "../../../build/wasm/apps/wasm/core.wasm?gzip";
import { unpacked } from "./unpacked";

/** Compiles the library, which the bundle carries compressed. */
export function compileModule(): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(unpacked(packed, "application/wasm"));
}
