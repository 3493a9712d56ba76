/** The content of a file that the bundle carries as gzip in base 64. */
export function unpacked(packed: string): Response {
  const characters = atob(packed);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = characters.charCodeAt(index);
  }
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}
