import { filesOf, type Source } from "kfactor/files/source";
import type { DocumentKind, Documents, Reply, Reported } from "kfactor/messages";
import type { Heading } from "kfactor/reports";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cancelled } from "../files/desk";
import type { Job } from "../files/protocol";
import { useCorrection } from "../reading/correction";
import { type Form, optionsFor, requestOf, systemNamed, type ViewProps, viewOf } from "./form";
import { playersOf } from "./use-files";

export interface JobState<Report> extends Partial<Reported<Report>> {
  form: Form;
  /** What was asked, if there is a file. */
  job?: Job;
  render(kind: DocumentKind): Promise<Reply<Documents>>;
  /** The report is for earlier values than those in the fields. */
  stale: boolean;
}

/** Rates a file in the worker whenever it or the view's fields change. */
export function useJob<Report extends Heading>(
  props: ViewProps,
  command: string,
  source: Source | undefined,
  usualSystem: string,
  parts?: Job["parts"],
): JobState<Report> {
  const { core, files, values } = props;
  const [done, setDone] = useState<{
    key: string;
    source?: string;
    reply: Reply<Reported<Report>>;
  }>({ key: "", reply: {} });
  // While files are added, the report of the earlier ones stays.
  const first = source && filesOf(source)[0];
  const reply: Reply<Reported<Report>> = first && done.source === first.key ? done.reply : {};
  // The file can bring its own system, whose fields stay on show through an error.
  const reported = useRef(usualSystem);
  reported.current = source
    ? ((reply.report ?? reply.brief)?.system ?? reported.current)
    : usualSystem;
  const system = systemNamed(
    core,
    command === "fit" ? usualSystem : values.system || reported.current,
  );
  const slot = viewOf(command);
  const { waits, correction } = useCorrection(props, slot, source);
  const taken = optionsFor(core, command, system);
  const options = { ...requestOf(taken, correction?.values ?? {}), ...requestOf(taken, values) };
  const players = playersOf(files, slot);
  const job = source && !waits ? { command, options, source, players, parts } : undefined;
  const key = JSON.stringify([command, source?.key, players?.key, options, waits, parts]);

  // Not after the paint: a reply for earlier values could come first, and settle these.
  useLayoutEffect(() => {
    let wanted = true;
    void (job && files.desk.run<Reported<Report>>(job, () => wanted))?.then((answer) => {
      if (!wanted || (answer === cancelled && files.revert(slot))) {
        return;
      }
      files.settle(slot);
      setDone({ key, source: first?.key, reply: answer });
    });
    return () => {
      wanted = false;
    };
  }, [key]);

  const { errors = [], ...answer } = reply;
  const form: Form = { ...props, command, system, errors, fromFile: true, correction };
  const render = async (kind: DocumentKind) =>
    job ? files.desk.run<Documents>({ ...job, parts: [kind] }) : {};
  return {
    view: reply.brief?.view,
    ...answer,
    form,
    job,
    render,
    stale: source !== undefined && done.key !== key,
  };
}
