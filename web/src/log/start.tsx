import type { Option } from "kfactor/messages";
import { Field } from "../components/fields";
import { type Form, optionsFor } from "../state/form";
import { headOf } from "./events";
import { fieldsOf, withFields } from "./fields";

/** The rating at the start and the year of birth. They are kept in the log, and so in its export. */
export function LogStart({ form, speed }: { form: Form; speed: string | null | undefined }) {
  const { core, log, system } = form;
  const byDate = log.events.toSorted((one, other) =>
    headOf(one).date.localeCompare(headOf(other).date),
  );
  const ofSystem = byDate.filter((event) => fieldsOf(event).system === system.name);
  const first = ofSystem.find((event) => headOf(event).speed === speed) ?? ofSystem[0] ?? byDate[0];
  if (!first) {
    return null;
  }
  const born = byDate.map(headOf).find(({ birth_year }) => birth_year !== "")?.birth_year ?? "";
  const field = (option: Option, text: string, events: typeof byDate) => {
    const { errors = [] } = core.ask("k", text === "" ? {} : { [option.name]: text }, {
      parts: [],
    });
    const inLog: Form = {
      ...form,
      values: { [option.name]: text },
      errors: text === "" ? [] : errors,
      change: (changes) =>
        log.apply(
          events.map((event) =>
            withFields(event, { ...fieldsOf(event), [option.name]: changes[option.name] ?? "" }),
          ),
        ),
    };
    return <Field key={option.name} form={inLog} option={option} />;
  };
  return (
    <>
      {optionsFor(core, "history", system).map((option) => {
        if (option.name === "rating") {
          return field({ ...option, label: "Rating at the start" }, headOf(first).rating, [first]);
        }
        return option.name === "birth-year" && field(option, born, byDate);
      })}
    </>
  );
}
