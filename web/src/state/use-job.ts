import { useEffect, useRef, useState } from "preact/hooks";
import type { Reply, Reported } from "../core/messages";
import type { Report as AnyReport } from "../core/reports";
import type { Source } from "../files/protocol";
import { type Form, optionsFor, requestOf, systemNamed, type ViewProps } from "./form";
import type { Changes } from "./use-link";

export interface JobState<Report> extends Partial<Reported<Report>> {
  form: Form;
  /** The report is for earlier values than those in the fields. */
  stale: boolean;
}

/** A file view's fields stand in the link under its name, as "history.rating". */
function scoped(props: ViewProps, command: string): ViewProps {
  const prefix = `${command}.`;
  const own = Object.entries(props.values).filter(([name]) => name.startsWith(prefix));
  const change = (changes: Changes) =>
    props.change(
      Object.fromEntries(Object.entries(changes).map(([name, value]) => [prefix + name, value])),
    );
  return {
    ...props,
    change,
    values: Object.fromEntries(own.map(([name, value]) => [name.slice(prefix.length), value])),
  };
}

/** Rates a file in the worker whenever it or the view's fields change. */
export function useJob<Report extends AnyReport>(
  props: ViewProps,
  command: string,
  source: Source | undefined,
  usualSystem: string,
): JobState<Report> {
  const own = scoped(props, command);
  const [done, setDone] = useState<{
    key: string;
    source?: string;
    reply: Reply<Reported<Report>>;
  }>({ key: "", reply: {} });
  const reply: Reply<Reported<Report>> = source && done.source === source.key ? done.reply : {};
  // The file can bring its own system, whose fields stay on show through an error.
  const reported = useRef(usualSystem);
  reported.current = reply.report?.system ?? reported.current;
  const system = systemNamed(props.core, own.values.system || reported.current);
  const options = requestOf(optionsFor(props.core, command, system), own.values);
  const players = props.files.sources[`${command}.players`];
  const key = JSON.stringify([source?.key, players?.key, options]);

  useEffect(() => {
    let wanted = true;
    if (source) {
      void props.files.desk
        .run<Reported<Report>>({ command, options, source, players }, () => wanted)
        .then((answer) => {
          if (wanted) {
            setDone({ key, source: source.key, reply: answer });
          }
        });
    }
    return () => {
      wanted = false;
    };
  }, [key]);

  const form: Form = { ...own, command, system, errors: reply.errors ?? [], fromFile: true };
  return {
    form,
    report: reply.report,
    view: reply.view,
    csv: reply.csv,
    stale: source !== undefined && done.key !== key,
  };
}
