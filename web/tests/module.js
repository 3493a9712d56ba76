import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** Sends messages to the module as it lies in the built page. */
export function builtModule() {
  const page = readFileSync(new URL("../../dist/kfactor.html", import.meta.url), "utf8");
  const bytes = page
    .match(/H4sI[\w+/=]{1000,}/g)
    .map((packed) => gunzipSync(Buffer.from(packed, "base64")))
    .find((file) => WebAssembly.validate(file));
  const refuse = (_target, name) => () => {
    throw new Error(`the module called ${name}`);
  };
  const imports = {
    wasi_snapshot_preview1: new Proxy({}, { get: refuse }),
    host: { progress() {} },
  };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
  exports._initialize();
  return (message) => {
    const text = Buffer.from(JSON.stringify(message));
    const input = exports.reserve_input(text.length);
    new Uint8Array(exports.memory.buffer, input).set(text);
    const reply = exports.call();
    return JSON.parse(Buffer.from(exports.memory.buffer, reply, exports.reply_size()));
  };
}

let seed = 20_260_101;

export function between(lowest, highest) {
  seed = (seed * 48_271) % 2_147_483_647;
  return lowest + (seed % (highest - lowest + 1));
}

export const oneOf = (...items) => items[between(0, items.length - 1)];
