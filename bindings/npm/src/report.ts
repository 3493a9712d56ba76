import { errorOf } from "./arguments";
import type { Core } from "./core";
import type { Documents, Failure } from "./messages";
import { zipped } from "./workbook";

type Parts = Documents & { report: object; csv: string; games: string };

/** The reply to a message. Throws its first error. */
export function replyTo<Reply>(core: Core, message: object): Reply {
  const reply = core.send(message) as Reply & { errors?: [Failure] };
  if (reply.errors) {
    throw errorOf(reply.errors[0]);
  }
  return reply;
}

/** A job's JSON, with methods that give it as a document. */
export function reportOf(core: Core, command: string, message: object): object {
  const part = <Name extends keyof Parts>(name: Name): Parts[Name] =>
    replyTo<Parts>(core, { ...message, parts: [name] })[name];
  const methods = {
    toCsv: () => part("csv"),
    toHtml: () => part("html"),
    toMarkdown: () => part("markdown"),
    toXlsx: () => zipped(part("xlsx")),
    ...(command === "ladder" && { toGamesCsv: () => part("games") }),
  };
  const report = part("report");
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(report, name, { value });
  }
  return report;
}
