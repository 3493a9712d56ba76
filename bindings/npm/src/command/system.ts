// What apps/cli/system.hpp asks of the system, apart from files.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";
import { eastAsianWidth } from "get-east-asian-width";
import { listOf, type Services } from "./protocol";

export const folder = dirname(fileURLToPath(import.meta.url));

/** That of a program that SIGPIPE ends. */
const closedPipeStatus = 141;

function write(name: Buffer, bytes: Buffer): Promise<undefined> {
  const stream = String(name) === "stdout" ? process.stdout : process.stderr;
  return new Promise((resolve, reject) => {
    const end = (cause?: NodeJS.ErrnoException | null) => {
      if (cause?.code === "EPIPE") {
        process.exit(closedPipeStatus);
      }
      cause ? reject(cause) : resolve(undefined);
    };
    stream.removeAllListeners("error").on("error", end).write(bytes, end);
  });
}

async function browse(page: Buffer): Promise<undefined> {
  const openers: Record<string, string> = { win32: "explorer.exe", darwin: "open" };
  const opener = openers[process.platform] ?? "xdg-open";
  const [status] = await once(spawn(opener, [String(page)], { stdio: "ignore" }), "exit");
  // Explorer reports a failure even when it has opened the page.
  if (status !== 0 && process.platform !== "win32") {
    throw new Error(opener);
  }
}

export const systemServices: Services = {
  arguments: () => listOf(process.argv.slice(2)),
  exit: (status) => process.exit(Number(status)),
  isTerminal: (name) => isatty(String(name) === "stdout" ? 1 : 2),
  write,
  variable: (name) => process.env[String(name)],
  width: (code) =>
    /[\p{Mn}\p{Me}\p{Cf}]/u.test(String.fromCodePoint(Number(code)))
      ? 0
      : eastAsianWidth(Number(code)),
  today() {
    const now = new Date();
    return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  },
  page: () => join(folder, "kfactor.html"),
  browse,
};
