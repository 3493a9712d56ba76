import packed from "../../../build/wasm/apps/wasm/core.wasm?gzip";
import { unpacked } from "./unpacked";

/** Compiles the library, which the bundle carries compressed. */
export async function compileModule(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpacked(packed).arrayBuffer());
}
