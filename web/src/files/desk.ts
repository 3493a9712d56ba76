import { faultOf } from "../core/core";
import type { Reply } from "../core/messages";
import { htmlRows } from "./html";
import { type FromWorker, type Job, refusal, type ToWorker } from "./protocol";
import FileWorker from "./worker?worker&inline";

/** The main thread's side of the worker: one job at a time, in turn. */
export class Desk {
  /** Hears the share done of the running job, and undefined when it ends. */
  onProgress: (share: number | undefined) => void = () => {};
  private readonly module: WebAssembly.Module;
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private finish: (reply: object) => void = () => {};

  constructor(module: WebAssembly.Module) {
    this.module = module;
  }

  /** A job that is no longer wanted when its turn comes is passed over, and answers nothing. */
  run<Answer>(job: Job, wanted: () => boolean = () => true): Promise<Reply<Answer>> {
    const reply = this.queue.then(() => (wanted() ? this.start(job) : {}));
    this.queue = reply;
    return reply as Promise<Reply<Answer>>;
  }

  cancel(): void {
    this.giveUp({
      errors: refusal("", "The reading was cancelled.", "Open a file to go on.").errors,
    });
  }

  private giveUp(reply: object): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish(reply);
  }

  private start(job: Job): Promise<object> {
    return new Promise((resolve) => {
      this.finish = (reply) => {
        this.onProgress(undefined);
        resolve(reply);
      };
      this.onProgress(0);
      try {
        this.post({ job });
      } catch (cause) {
        this.giveUp({ errors: [faultOf(cause)] });
      }
    });
  }

  private post(message: ToWorker): void {
    if (!this.worker) {
      this.worker = new FileWorker();
      this.worker.onerror = ({ message: cause }) => this.giveUp({ errors: [faultOf(cause)] });
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
      this.worker.postMessage({ module: this.module } satisfies ToWorker);
    }
    this.worker.postMessage(message);
  }

  private hear(message: FromWorker): void {
    if ("progress" in message) {
      this.onProgress(message.progress);
    } else if ("html" in message) {
      this.post({ rows: htmlRows(message.html) });
    } else {
      this.finish(message.reply);
    }
  }
}
