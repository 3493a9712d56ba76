import packed from "../../../build/wasm/apps/wasm/core.wasm?gzip";

/** Compiles the library, which the bundle carries compressed. */
export async function compileModule(): Promise<WebAssembly.Module> {
  const characters = atob(packed);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = characters.charCodeAt(index);
  }
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
