import type { Failure } from "kfactor/messages";
import type { View } from "kfactor/view";
import type { ComponentChildren } from "preact";
import { isOfReading } from "../reading/correction";
import type { Form } from "../state/form";
import { Change, typeset } from "./change";
import { InForce } from "./in-force";
import { Lines, OfferButtons } from "./notes";
import { describeWithPlace } from "./phrases";

function Headline({ view, form }: { view: View; form: Form }) {
  const { label, subject, value, unit, change, causes } = view.headline;
  return (
    <>
      <p class="eyebrow">
        <b>{label}</b>
        <span>{subject}</span>
      </p>
      <p class="verdict">
        <strong class={value[1] === undefined || value[0].includes(" ") ? "words" : ""}>
          {value[0]}
        </strong>{" "}
        {unit}
        <Change cell={change} />
      </p>
      {causes && <p class="causes">{typeset(causes)}</p>}
      <dl class="figures">
        {view.figures.map((figure) => (
          <div key={figure.label}>
            <dt>{figure.label}</dt>
            <dd>{figure.cell[0]}</dd>
          </div>
        ))}
      </dl>
      <Lines
        parts={view.sections.flatMap(({ title, parts }) => (title === "" ? parts : []))}
        core={form.core}
      />
    </>
  );
}

/** A proposal is shown in the menus of the reading, and not as options to type. */
function refusalOf(failure: Failure, { core, correction }: Form): string {
  const { phrases, offers = [] } = failure;
  const isInMenus = correction && phrases && offers.some(isOfReading);
  return describeWithPlace(
    isInMenus
      ? { ...failure, phrases: { ...phrases, remedy: ["See the proposal below."] } }
      : failure,
    core,
  );
}

interface AnswerProps {
  form: Form;
  view: View | undefined;
  /** The fields that are always in sight. */
  placed: string[];
  /** What to say while there is neither a view nor an error. */
  children?: ComponentChildren;
}

/** The card at the top of a view. Screen readers hear it whenever it changes. */
export function Answer({ form, view, placed, children }: AnswerProps) {
  const [first] = form.errors;
  const option = form.core.catalogue.options.find(({ name }) => name === first?.option);
  const label = form.fromFile ? undefined : option?.label;
  return (
    <div class="answer" role="status">
      {first && (
        <>
          <p class="verdict">
            <strong class="words">No answer yet</strong>
          </p>
          <p>{label ? `Check “${label}”.` : refusalOf(first, form)}</p>
          <OfferButtons
            offers={(first.offers ?? []).filter((offer) => !form.correction || !isOfReading(offer))}
            form={form}
          />
        </>
      )}
      {!first && (view ? <Headline view={view} form={form} /> : children)}
      <InForce form={form} placed={placed} />
    </div>
  );
}

export function Alternative({ view, form }: { view: View; form: Form }) {
  const other = view.alternative;
  if (!other) {
    return null;
  }
  return (
    <section class="card comparison" aria-label="Comparison">
      <p class="other">
        <span>{other.label || other.sentence}</span> <b>{other.value[0]}</b>{" "}
        <Change cell={other.change} />
      </p>
      <button type="button" onClick={() => form.chooseSystem(other.system, true)}>
        Switch
      </button>
      <p class="reason">{other.reason}</p>
    </section>
  );
}
