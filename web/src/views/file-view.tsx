import type { ComponentChildren } from "preact";
import type { Report } from "../core/reports";
import { Answer } from "../report/answer";
import { Explanations, Warnings } from "../report/notes";
import type { JobState } from "../state/use-job";

interface FileViewProps {
  job: JobState<Report>;
  /** What to say before there is a file: a title and a sentence. */
  invitation: [string, string];
  inputs: ComponentChildren;
  children: ComponentChildren;
}

/** The frame that the views of files share. */
export function FileView({ job, invitation, inputs, children }: FileViewProps) {
  const { form, view, stale } = job;
  const notes = view?.notes ?? [];
  return (
    <div class="view" aria-busy={stale}>
      <Answer form={form} view={view}>
        <p class="verdict">
          <strong class="none">{stale ? "Reading…" : invitation[0]}</strong>
        </p>
        <p>{invitation[1]}</p>
      </Answer>
      <section class="card inputs fields" aria-label="The file">
        {inputs}
      </section>
      <div class="details">
        <Warnings notes={notes} core={form.core} />
        {children}
        <Explanations notes={notes} core={form.core} />
      </div>
    </div>
  );
}
