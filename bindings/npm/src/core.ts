import type { Catalogue, Extras, Failure, Reply, Values } from "./messages";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve_input(size: number): number;
  call(): number;
  feed(): void;
  reply_size(): number;
}

function instantiate(module: WebAssembly.Module, progress: (share: number) => void): Exports {
  // The library does no input or output, so a system call can only be the C library giving up.
  const system = new Proxy(
    {},
    {
      get: (_target, name) => () => {
        throw new Error(`the module called ${String(name)}`);
      },
    },
  );
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: system,
    host: { progress },
  });
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  return exports;
}

export function faultOf(cause: unknown): Failure {
  return {
    option: "",
    item: 0,
    place: "",
    message: `The calculator hit a fault and has restarted (${cause}).`,
    remedy: "Nothing you entered is lost. Change a value to try again.",
  };
}

/** The C++ library, running as WebAssembly. */
export class Core {
  /** Hears the share done of a long calculation. */
  onProgress: (share: number) => void = () => {};
  readonly module: WebAssembly.Module;
  private running: Exports | undefined;
  private knownCatalogue: Catalogue | undefined;

  constructor(module: WebAssembly.Module) {
    this.module = module;
  }

  get catalogue(): Catalogue {
    this.knownCatalogue ??= this.send({ command: "catalogue" }) as Catalogue;
    return this.knownCatalogue;
  }

  request(command: string, options: object, extras: Extras = {}): object {
    const now = new Date();
    const today = { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
    return { command, options, today, ...extras };
  }

  /** Runs a command. A fault comes back as an error, like any other. */
  ask<Answer>(command: string, options: Values, extras?: Extras): Reply<Answer> {
    try {
      return this.send(this.request(command, options, extras)) as Reply<Answer>;
    } catch (cause) {
      return { errors: [faultOf(cause)] } as Reply<Answer>;
    }
  }

  /** Sends one message and returns its reply. Throws if the module traps. */
  send(message: object): unknown {
    return this.withInput(JSON.stringify(message), (library) => {
      const reply = library.call() >>> 0;
      const view = new Uint8Array(library.memory.buffer, reply, library.reply_size());
      return JSON.parse(new TextDecoder().decode(view));
    });
  }

  /** Passes on a chunk of the PGN or CSV that is being opened. */
  feed(chunk: string): void {
    this.withInput(chunk, (library) => library.feed());
  }

  private withInput<Result>(text: string, use: (library: Exports) => Result): Result {
    this.running ??= instantiate(this.module, (share) => this.onProgress(share));
    const library = this.running;
    try {
      const bytes = new TextEncoder().encode(text);
      // Addresses are unsigned, and any call may move the memory's buffer.
      const input = library.reserve_input(bytes.length) >>> 0;
      new Uint8Array(library.memory.buffer, input).set(bytes);
      return use(library);
    } catch (cause) {
      this.running = undefined; // after a trap its memory cannot be trusted
      throw cause;
    }
  }
}
