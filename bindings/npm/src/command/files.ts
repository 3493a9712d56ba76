// Files that the command line reads and writes.

import * as fs from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { keep, kept, listOf, type Services } from "./protocol";

interface Source {
  /** Without an offset, the next bytes. Empty at the end. */
  read(most: number, offset: number | null): Promise<Uint8Array>;
  close?(): Promise<void>;
}

function standardInput(): Source {
  const chunks = process.stdin[Symbol.asyncIterator]();
  let rest = new Uint8Array();
  return {
    async read(most) {
      const chunk = rest.length > 0 ? rest : ((await chunks.next()).value ?? rest);
      rest = chunk.subarray(most);
      return chunk.subarray(0, most);
    },
  };
}

async function fileAt(path: string): Promise<Source> {
  const file = await open(path);
  return {
    async read(most, offset) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(most), 0, most, offset);
      return buffer.subarray(0, bytesRead);
    },
    close: () => file.close(),
  };
}

/** Windows' shells leave * and ? to the program. */
function filesNamed(argument: string): string[] {
  if (process.platform !== "win32" || !/[*?]/.test(basename(argument))) {
    return [argument];
  }
  const escaped = basename(argument).replace(/[^\w*?]/g, "\\$&");
  const pattern = new RegExp(`^${escaped.replaceAll("?", ".").replaceAll("*", ".*")}$`, "i");
  const folder = dirname(argument);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
  const found = names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
  return found.length > 0 ? found : [argument];
}

function identityOf(path: string): string {
  const { dev, ino } =
    path === "-" ? fs.fstatSync(0, { bigint: true }) : fs.statSync(path, { bigint: true });
  // Some drives of Windows number no file.
  return ino === 0n ? fs.realpathSync.native(path) : `${dev} ${ino}`;
}

/** The one file that is being written. A pipe or a device is written directly. */
let writing: { descriptor: number; path: string; unfinished?: string } | undefined;

function discard(): void {
  if (writing?.unfinished) {
    fs.rmSync(writing.unfinished, { force: true });
  }
}

function begin(name: string): undefined {
  const old = fs.statSync(name, { throwIfNoEntry: false });
  if (old && (!old.isFile() || /^\/dev\/(std|fd\/)/.test(name))) {
    writing = { descriptor: fs.openSync(name, "a"), path: name };
    return;
  }
  const path = old ? fs.realpathSync(name) : name; // a link stays a link
  if (old) {
    fs.accessSync(path, fs.constants.W_OK);
  }
  const unfinished = `${path}.part-${process.pid}`;
  writing = { descriptor: fs.openSync(unfinished, "wx"), path, unfinished };
  process.on("exit", discard);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.removeAllListeners(signal).once(signal, () => {
      discard();
      process.kill(process.pid, signal);
    });
  }
  if (old) {
    fs.fchmodSync(writing.descriptor, old.mode);
  }
}

function commit(): undefined {
  fs.closeSync(writing?.descriptor ?? -1);
  if (writing?.unfinished) {
    fs.renameSync(writing.unfinished, writing.path);
  }
}

export const fileServices: Services = {
  open: async (path) => keep(String(path) === "-" ? standardInput() : await fileAt(String(path))),
  read: (handle, most, offset?) =>
    kept<Source>(handle).read(Number(most), offset ? Number(offset) : null),
  size(path) {
    const status = fs.statSync(path);
    return status.isFile() ? status.size : Promise.reject(new Error("not a file on a disk"));
  },
  filesNamed: (argument) => listOf(filesNamed(String(argument))),
  isSameFile: (input, other) => identityOf(String(input)) === identityOf(String(other)),
  begin: (path) => begin(String(path)),
  append: (bytes) => void fs.writeFileSync(writing?.descriptor ?? -1, bytes),
  commit,
};
