import type { Heading } from "kfactor/reports";
import type { ComponentChildren } from "preact";
import { ReadingPanel } from "../reading/panel";
import { Answer } from "../report/answer";
import { Explanations, Warnings } from "../report/notes";
import { Shortcuts } from "../report/shortcuts";
import type { JobState } from "../state/use-job";

interface FileViewProps {
  job: JobState<Heading>;
  /** What to say before there is a file: a title and a sentence. */
  invitation: [string, string];
  inputs: ComponentChildren;
  /** The buttons that export the report. */
  exports: ComponentChildren;
  /** The buttons that lead on from the answer. */
  actions?: ComponentChildren;
  /** The titles of the view's own cards. */
  cards?: string[];
  children: ComponentChildren;
}

/** The frame that the views of files share. */
export function FileView({
  job,
  invitation,
  inputs,
  exports,
  actions,
  cards,
  children,
}: FileViewProps) {
  const { form, view, stale } = job;
  const notes = view?.notes ?? [];
  return (
    <div class="view of-file" aria-busy={stale}>
      <div class="top">
        <Answer form={form} view={view} placed={[]}>
          <p class="verdict">
            <strong class="words">{stale ? "Reading…" : invitation[0]}</strong>
          </p>
          <p>{invitation[1]}</p>
        </Answer>
        {actions && <div class="actions onward">{actions}</div>}
        {view && (
          <Shortcuts view={view} more={cards}>
            {exports}
          </Shortcuts>
        )}
        {form.correction && job.job && (
          <ReadingPanel
            form={form}
            correction={form.correction}
            source={job.job.source}
            options={job.job.options}
          />
        )}
      </div>
      <section class="card inputs fields" aria-label="The file">
        {inputs}
      </section>
      <div class="details">
        <Warnings notes={notes} form={form} />
        {children}
        <Explanations notes={notes} form={form} />
      </div>
    </div>
  );
}
