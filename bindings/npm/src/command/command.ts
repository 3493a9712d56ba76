// The program "kfactor" of the npm package.

import { writeSync } from "node:fs";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { Worker } from "node:worker_threads";
import { fileServices } from "./files";
import { type Answer, forget, kinds, type Question, type Services } from "./protocol";
import { folder, systemServices } from "./system";

let services: Services = { forget, ...systemServices, ...fileServices };

function reasonOf(cause: unknown): string {
  const { errno = 0, code, message } = cause as NodeJS.ErrnoException;
  const [name, words] = getSystemErrorMap().get(errno) ?? [];
  return words && name === code ? words.replace(/^./, (first) => first.toUpperCase()) : message;
}

async function answerTo(question: Question): Promise<Answer> {
  const [first, ...words] = question.map(({ buffer }) => Buffer.from(buffer));
  const name = String(first);
  if (!(name in services)) {
    // Most runs need none of these libraries, and start sooner without them.
    services = { ...services, ...(await import("./formats")).formatServices };
  }
  const answer = (kind: number, text: unknown) => ({ kind, bytes: Buffer.from(String(text)) });
  try {
    const reply = await services[name]?.(...words);
    if (reply instanceof Uint8Array) {
      return { kind: kinds.done, bytes: reply };
    }
    return typeof reply === "object"
      ? answer(kinds.wantsBytes, reply.wants)
      : answer(kinds.done, reply ?? "");
  } catch (cause) {
    return answer(kinds.failed, reasonOf(cause));
  }
}

const answered = new Int32Array(new SharedArrayBuffer(4));
const worker = new Worker(join(folder, "program.js"), { workerData: { folder, answered } });
worker.on("message", async (question: Question) => {
  worker.postMessage(await answerTo(question));
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});
worker.on("error", ({ message }: Error) => {
  writeSync(
    2,
    `kfactor: There is not enough memory for this input, or this is a fault in kfactor (${message}). Under Node.js it has 4 GB at most.\n`,
  );
  process.exit(1);
});
