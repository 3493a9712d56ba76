// The worker that runs the command line.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type MessagePort,
  parentPort,
  receiveMessageOnPort,
  workerData,
} from "node:worker_threads";
import type { Answer } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  run(): void;
}

const port = parentPort as MessagePort;
const { folder, answered } = workerData as { folder: string; answered: Int32Array };
let answer: Answer;

// Addresses are unsigned, and any call may move the memory's buffer.
const bytesAt = (address: number, size: number) =>
  new Uint8Array(program.memory.buffer, address >>> 0, size);

const host = {
  ask(address: number, count: number): number {
    const places = new Uint32Array(bytesAt(address, 8 * count).slice().buffer);
    const words = Array.from({ length: count }, (_, at) =>
      bytesAt(places[2 * at] ?? 0, places[2 * at + 1] ?? 0).slice(),
    );
    Atomics.store(answered, 0, 0);
    port.postMessage(
      words,
      words.map(({ buffer }) => buffer),
    );
    // A late notice of the last answer may end a wait.
    while (Atomics.load(answered, 0) === 0) {
      Atomics.wait(answered, 0, 0);
    }
    answer = receiveMessageOnPort(port)?.message;
    return answer.bytes.length;
  },
  take(address: number): number {
    bytesAt(address, answer.bytes.length).set(answer.bytes);
    return answer.kind;
  },
};

function clock(_clock: number, _precision: bigint, address: number): number {
  new DataView(program.memory.buffer).setBigUint64(address >>> 0, process.hrtime.bigint(), true);
  return 0;
}

/** Any other system call can only be the C library giving up. */
function giveUp(): never {
  throw new Error("the program stopped");
}

const module = new WebAssembly.Module(readFileSync(join(folder, "command.wasm")));
const system = new Proxy({}, { get: (_, name) => (name === "clock_time_get" ? clock : giveUp) });
const program = new WebAssembly.Instance(module, { host, wasi_snapshot_preview1: system })
  .exports as unknown as Exports;
program._initialize();
program.run();
