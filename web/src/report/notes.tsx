import type { Core } from "kfactor/core";
import type { Line, Offer, Section, View } from "kfactor/view";
import { once } from "../components/once";
import type { Form } from "../state/form";
import { namesIn, namesText } from "../state/names";
import { spell } from "./phrases";
import { usePrinting } from "./use-printing";

interface NotesProps {
  notes: View["notes"];
  form: Form;
}

function take({ option, value }: Offer, form: Form): void {
  if (option === "system") {
    form.chooseSystem(value);
  } else if (option === "command") {
    form.change({ method: value === "fit" ? value : undefined, sort: undefined });
  } else if (option === "aliases") {
    const [gone] = value.split("=");
    const charted = namesIn(form.values.player).filter((name) => name !== gone);
    form.change({
      aliases: [form.values.aliases, value].filter(Boolean).join("; "),
      player: namesText(charted),
    });
  } else {
    form.change({ [option]: value || undefined });
  }
}

/** The system goes first, since the other settings belong to it. */
export function takeAll(offers: Offer[], form: Form): void {
  const isSystem = ({ option }: Offer) => option === "system";
  for (const offer of [...offers.filter(isSystem), ...offers.filter((one) => !isSystem(one))]) {
    take(offer, form);
  }
}

/** A button for each label among the offers that this view can take. */
export function OfferButtons({ offers, form }: { offers: Offer[]; form: Form }) {
  const takes = ({ option }: Offer) =>
    option === "command"
      ? ["ladder", "fit"].includes(form.command)
      : form.core.catalogue.options.some(
          ({ name, commands }) => name === option && commands.includes(form.command),
        );
  const usable = offers.filter(takes);
  const labels = [...new Set(usable.map(({ label }) => label))];
  return labels.length === 0 ? null : (
    <div class="actions">
      {labels.map((label) => (
        <button
          key={label}
          type="button"
          class={labels.length === 1 ? "primary" : undefined}
          onClick={once(() =>
            takeAll(
              usable.filter((offer) => offer.label === label),
              form,
            ),
          )}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** The items with their text: the maker's on the screen, and on paper the published one. */
function useWorded<Item extends Pick<Line, "phrase" | "published">>(items: Item[], core: Core) {
  const printing = usePrinting();
  return items
    .map((item) => ({ ...item, text: printing ? item.published : spell(item.phrase, core) }))
    .filter(({ text }, at, all) => text && all.findIndex((other) => other.text === text) === at);
}

/** Those that a button answers come first. */
export function Warnings({ notes, form }: NotesProps) {
  const warnings = useWorded(
    notes.filter(({ warning }) => warning),
    form.core,
  ).toSorted((one, other) => Number(other.offers.length > 0) - Number(one.offers.length > 0));
  return warnings.length === 0 ? null : (
    <ul class="notes" aria-label="Warnings" data-title="Warnings" tabIndex={-1}>
      {warnings.map(({ text, offers }) => (
        <li key={text} class="warning">
          <b>Warning: </b>
          {text}
          <OfferButtons offers={offers} form={form} />
        </li>
      ))}
    </ul>
  );
}

/** The notes that are not warnings. */
export function Explanations({ notes, form }: NotesProps) {
  const texts = useWorded(
    notes.filter(({ warning }) => !warning),
    form.core,
  );
  return texts.length === 0 ? null : (
    <ul class="notes" aria-label="Notes">
      {texts.map(({ text }) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

export function linesOf(parts: Section["parts"], ...kinds: Line["kind"][]): Line[] {
  return parts.filter((part) => part.part === "line").filter(({ kind }) => kinds.includes(kind));
}

/** The lines among the parts that say more than the headline and the figures do. */
export function Lines({ parts, core }: { parts: Section["parts"]; core: Core }) {
  const lines = useWorded(linesOf(parts, "plain", "aside"), core);
  return (
    <>
      {lines.map(({ kind, text }, index) => (
        <p key={index} class={kind === "aside" ? "aside" : "reason line"}>
          {text}
        </p>
      ))}
    </>
  );
}
