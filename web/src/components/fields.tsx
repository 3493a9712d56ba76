import type { Option } from "kfactor/messages";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { describe } from "../report/phrases";
import type { Form } from "../state/form";
import { once } from "./once";

interface FieldProps {
  form: Form;
  option: Option;
  /** Shown in place of the form's own text. */
  value?: string;
  placeholder?: string;
  /** Choices with their labels, in place of the option's own. */
  choices?: [string, string][];
  /** Other fields' text that a change to this one outdates. */
  clears?: string[];
  /** Stands beside the control. */
  children?: ComponentChildren;
}

const capitalised = (word: string): string =>
  /^(nfl|nba|ymd|dmy|mdy)$/.test(word)
    ? word.toUpperCase()
    : word.charAt(0).toUpperCase() + word.slice(1).replaceAll("-", " ");

/** The labelled control for one of the library's options, with its error below. */
export function Field({
  form,
  option,
  value,
  placeholder,
  choices,
  clears = [],
  children,
}: FieldProps) {
  const id = useId();
  const error = form.errors.find((failure) => failure.option === option.name);
  const text = value ?? form.values[option.name] ?? "";
  const set = (typed: string | undefined) =>
    option.name === "system"
      ? form.chooseSystem(typed ?? "")
      : form.change({
          [option.name]: typed,
          ...Object.fromEntries(clears.map((name) => [name, undefined])),
        });
  const shared = {
    id,
    "aria-invalid": error !== undefined,
    "aria-describedby": error && `${id}-error`,
    onInput: (event: { currentTarget: { value: string } }) => set(event.currentTarget.value),
  };

  if (option.kind === "flag") {
    return (
      <label class="check">
        <input
          type="checkbox"
          checked={text !== ""}
          onInput={(event) => set(event.currentTarget.checked ? "on" : undefined)}
        />
        {option.label}
      </label>
    );
  }

  const isGrade = option.kind === "rating" && form.system.grades;
  let control: ComponentChildren;
  if (option.kind === "choice") {
    const named = choices ?? option.choices.map((name) => [name, capitalised(name)] as const);
    const offered = form.fromFile
      ? [["", option.name === "sex" ? "Any" : "Automatic"] as const, ...named]
      : named;
    control = (
      <select {...shared} value={offered.some(([name]) => name === text) ? text : offered[0]?.[0]}>
        {offered.map(([name, label]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
    );
  } else if (option.kind === "list" && form.command !== "game") {
    control = (
      <textarea {...shared} value={text} rows={2} spellcheck={false} autocapitalize="off" />
    );
  } else if (option.kind === "date" && /^(\d{4,}-\d\d-\d\d)?$/.test(text)) {
    control = <input {...shared} type="date" value={text} />;
  } else {
    const numeric = !form.system.grades && ["number", "rating"].includes(option.kind);
    control = (
      <input
        {...shared}
        type="text"
        value={text}
        placeholder={isGrade ? "2150, 5k or 2d" : placeholder}
        inputMode={numeric ? "decimal" : "text"}
        autocomplete="off"
      />
    );
  }
  return (
    <div class={`field ${option.kind}`}>
      <label for={id}>{option.label}</label>
      <div class="control">
        {control}
        {children}
      </div>
      {option.kind === "rating" && !isGrade && (
        // Out of the order of tabs, for a keyboard can type the word.
        <button
          type="button"
          class="tap"
          tabIndex={-1}
          aria-label={`${option.label} is unrated`}
          aria-pressed={text === "unrated"}
          onClick={once(() => set(text === "unrated" ? "" : "unrated"))}
        >
          Unrated
        </button>
      )}
      {!error && option.kind === "rating" && !isGrade && /^[1-9]\d?$/.test(text) && (
        <p class="hint">Still typing? Ratings have three or four digits.</p>
      )}
      {error && (
        <p class="error" id={`${id}-error`}>
          {error.item > 0 && `Item ${error.item}: `}
          {describe(error, form.core)}
        </p>
      )}
    </div>
  );
}

/** The fields of the named options, in that order; those not on offer are passed over. */
export function Fields({
  form,
  options,
  names,
}: {
  form: Form;
  options: Option[];
  names: string[];
}) {
  return (
    <>
      {names
        .flatMap((name) => options.filter((option) => option.name === name))
        .map((option) => (
          <Field key={option.name} form={form} option={option} />
        ))}
    </>
  );
}

export function TitleField({ form }: { form: Form }) {
  return (
    <label class="field wide">
      <span>Name of the event</span>
      <span class="control">
        <input
          type="text"
          value={form.values.title ?? ""}
          onInput={({ currentTarget }) => form.change({ title: currentTarget.value })}
        />
      </span>
    </label>
  );
}
