import type { Source } from "kfactor/files/source";
import type { Values } from "kfactor/messages";
import type { Offer, ReadReport } from "kfactor/reports";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { once } from "../components/once";
import { cancelled } from "../files/desk";
import { mentions } from "../report/phrases";
import { type Changes, filtered } from "../state/fields";
import type { Form } from "../state/form";
import { Conditions } from "./conditions";
import { type Correction, isOfReading, readingOptions } from "./correction";
import { DateMenu, RoleMenus, WordMenus } from "./menus";

export const readingTitle = "How this file is read";

const scopes: Record<Correction["scope"], string> = {
  headings: "A correction is remembered for files with the same headings.",
  file: "A correction holds for this file alone.",
  link: "A correction is kept in this page’s address, with the sheet.",
};

interface PanelProps {
  form: Form;
  correction: Correction;
  source: Source;
  /** Those of the view's own job. */
  options: Values;
}

/** The reading under the view's options. The last one stays while there is no newer. */
function useReading({ form, source, options }: PanelProps, isWanted: boolean) {
  const [done, setDone] = useState<{ key: string; source: Source; report?: ReadReport }>();
  const isHistory = form.command === "history";
  const names = [...readingOptions, "system", "teams", ...(isHistory ? ["player"] : [])];
  const asked = {
    ...filtered(options, (name) => names.includes(name)),
    ...(isHistory && { "as-history": "on" }),
  };
  const key = JSON.stringify([source.key, asked]);
  // Not after the paint: a reply to the last choice could come first, and undo this one.
  useLayoutEffect(() => {
    let wanted = isWanted && done?.key !== key;
    if (wanted) {
      void form.files.desk
        .run<{ report: ReadReport }>(
          { command: "read", options: asked, source, parts: ["report"] },
          () => wanted,
        )
        .then(({ report }) =>
          setDone((old) =>
            wanted
              ? { key, source, report: report ?? (old?.source === source ? old.report : undefined) }
              : old,
          ),
        );
    }
    return () => {
      wanted = false;
    };
  }, [key, isWanted]);
  return {
    report: done?.source === source ? done.report : undefined,
    isCurrent: done?.key === key,
  };
}

/** Offers go together, unless they are values of one option. */
function Offers({ offers, take }: { offers: Offer[]; take(changes: Changes): void }) {
  const areChoices =
    offers.length > 1 && offers.every(({ option }) => option === offers[0]?.option);
  const buttons = areChoices
    ? offers.map((offer) => ({ label: offer.label, taken: [offer] }))
    : [{ label: "Yes, read it so", taken: offers }];
  return (
    <div class="proposal">
      <p>{areChoices ? "Which is meant?" : "This reading is a proposal. Is it right?"}</p>
      {buttons.map(({ label, taken }) => (
        <button
          key={label}
          type="button"
          onClick={once(() =>
            take(Object.fromEntries(taken.map(({ option, value }) => [option, value]))),
          )}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** Shows how a table is read, and lets the user correct it. It opens when the library has to ask. */
export function ReadingPanel(props: PanelProps) {
  const { form, correction, source, options } = props;
  const { catalogue } = form.core;
  const [open, setOpen] = useState(false);
  const summary = useRef<HTMLElement>(null);
  const [failure] = form.errors === cancelled.errors ? [] : form.errors;
  const { report, isCurrent } = useReading(props, open || failure !== undefined);
  const asks =
    failure !== undefined &&
    (readingOptions.some((name) => mentions(failure, name)) ||
      (isCurrent && Boolean(report?.question) && !mentions(failure, "player")));
  useEffect(() => setOpen((was) => was || asks), [asks, source]);

  const change = (changes: Changes) => {
    correction.change(changes);
    // A field, as from a link, would override it.
    const typed = Object.keys(changes).filter((name) => name in form.values);
    if (typed.length > 0 && correction.scope !== "link") {
      form.change(Object.fromEntries(typed.map((name) => [name, undefined])));
    }
  };
  /** For a button that goes away, and would take the keyboard's place with it. */
  const keepFocus = (act: () => void) => {
    summary.current?.focus({ preventScroll: true });
    act();
  };
  const reading = report?.readings[0];
  const offers = (failure && (report?.question ?? failure).offers?.filter(isOfReading)) ?? [];
  const isCorrected = Object.keys(correction.values).length > 0;
  const menus = reading && { reading, catalogue, change };
  return (
    <details
      class="card reading on-screen"
      data-title={readingTitle}
      tabIndex={-1}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary ref={summary}>{readingTitle}</summary>
      {open && (
        <div class="fold">
          {report && menus && (
            <>
              <p>
                {source.name} is {menus.reading.description}.
              </p>
              <RoleMenus {...menus} />
              <WordMenus {...menus} />
              {report.first_games.length > 0 && (
                <ul aria-label="The first games">
                  {report.first_games.map((game, index) => (
                    <li key={index}>{game}</li>
                  ))}
                </ul>
              )}
              {offers.length > 0 && (
                <Offers offers={offers} take={(changes) => keepFocus(() => change(changes))} />
              )}
              <div class="fields">
                <DateMenu {...menus} given={options["date-order"]} />
                <label class="check">
                  <input
                    type="checkbox"
                    checked={"low-wins" in options}
                    onInput={({ currentTarget }) =>
                      change({ "low-wins": currentTarget.checked ? "on" : undefined })
                    }
                  />
                  Lower score wins
                </label>
              </div>
              <Conditions reading={menus.reading} change={change} />
            </>
          )}
          <p class="reason">{scopes[correction.scope]}</p>
          <div class="actions">
            {correction.undo && (
              <button type="button" onClick={once(() => keepFocus(() => correction.undo?.()))}>
                Undo
              </button>
            )}
            {isCorrected && (
              <button type="button" onClick={once(() => keepFocus(correction.forget))}>
                Forget my correction
              </button>
            )}
          </div>
        </div>
      )}
    </details>
  );
}
