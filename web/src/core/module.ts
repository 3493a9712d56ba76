import moduleAddress from "../../../build/wasm/apps/wasm/core.wasm?url&inline";

/** Compiles the library, which the page carries as a data address. */
export function compileModule(): Promise<WebAssembly.Module> {
  const characters = atob(moduleAddress.slice(moduleAddress.indexOf(",") + 1));
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = characters.charCodeAt(index);
  }
  return WebAssembly.compile(bytes);
}
