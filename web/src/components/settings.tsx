import type { Option } from "kfactor/messages";
import type { View } from "kfactor/view";
import type { ComponentChildren } from "preact";
import { readingOptions } from "../reading/correction";
import { Lines } from "../report/notes";
import { mentions } from "../report/phrases";
import { type Form, optionsFor, requestOf } from "../state/form";
import { Field, Fields } from "./fields";
import { Fold } from "./fold";
import { Questions } from "./questions";

const kQuestions = ["games", "birth-year", "peak"];

/** Whether an error is about one of the named fields, which should then be in sight. */
export function atFault(form: Form, names: string[]): boolean {
  return names.some((name) => form.errors.some((error) => mentions(error, name)));
}

function KField({ form, option, options }: { form: Form; option: Option; options: Option[] }) {
  const { core, system, values } = form;
  const request = requestOf(optionsFor(core, "k", system), { ...values, system: system.name });
  const guide = form.fromFile
    ? undefined
    : core.ask<{ view: View }>("k", request, { parts: ["view"] }).view;
  const usual = guide?.headline.value[0] ?? "";
  const shown = values.k ?? usual;
  return (
    <div class="wide">
      <Field form={form} option={option} value={shown} placeholder={usual || "automatic"}>
        {["10", "20", "40"].map((k) => (
          <button
            key={k}
            type="button"
            class="chip"
            aria-label={`K ${k}`}
            aria-pressed={shown === k}
            onClick={() => form.change({ k })}
          >
            {k}
          </button>
        ))}
      </Field>
      {options.some(({ name }) => kQuestions.includes(name)) && (
        <Fold title="Which K?" wanted={atFault(form, kQuestions)}>
          <div class="fields">
            {options
              .filter(({ name }) => kQuestions.includes(name))
              .map((question) => (
                <Field key={question.name} form={form} option={question} clears={["k"]} />
              ))}
          </div>
          <div aria-live="polite">
            <Lines parts={guide?.sections.flatMap(({ parts }) => parts) ?? []} core={core} />
          </div>
          {guide && shown !== "" && shown !== usual && (
            <button type="button" onClick={() => form.change({ k: undefined })}>
              Use K {usual}
            </button>
          )}
          <Questions topics={["k"]} />
        </Fold>
      )}
    </div>
  );
}

interface SettingsProps {
  form: Form;
  /** Options that the view shows itself. */
  placed: string[];
  /** What the system must serve, if not the form's command. */
  job?: string;
  /** The view's own folds. */
  children?: ComponentChildren;
}

/** The system, and whichever fields the library lists for it. */
export function Settings({ form, placed, job = form.command, children }: SettingsProps) {
  const { core, system } = form;
  const inPanel = form.correction ? readingOptions : [];
  const left = form.fromFile ? inPanel : ["event", "strict", ...readingOptions];
  const options = optionsFor(core, form.command, system).filter(
    ({ name }) => !placed.includes(name) && !left.includes(name),
  );
  const k = options.find(({ name }) => name === "k");
  const choice = options.find(({ name }) => name === "system");
  const rest = options.filter(
    (option) => option !== k && option !== choice && !(k && kQuestions.includes(option.name)),
  );
  const main = rest
    .filter(
      ({ name, depends_on_system, kind }) =>
        depends_on_system &&
        !["pairing", "earlier-games"].includes(name) &&
        ["number", "choice", "list"].includes(kind),
    )
    .slice(0, 2)
    .map(({ name }) => name);
  const more = rest.map(({ name }) => name).filter((name) => !main.includes(name));
  return (
    <>
      {k && <KField form={form} option={k} options={options} />}
      {choice && (
        <Field
          form={form}
          option={choice}
          choices={core.catalogue.systems
            .filter(({ jobs }) => jobs.includes(job))
            .map(({ name, title }) => [name, title])}
        />
      )}
      <Fields form={form} options={options} names={main} />
      <div class="wide">
        {children}
        <Fold title="More settings" wanted={atFault(form, more)}>
          <div class="fields">
            <Fields form={form} options={options} names={more} />
          </div>
        </Fold>
      </div>
    </>
  );
}
