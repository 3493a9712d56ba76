import type { Core } from "kfactor/core";
import { useLayoutEffect, useState } from "preact/hooks";
import { changed, type Fields, isTyped, valuesOf } from "./fields";
import { example, fromFragment, type Link, noFields, toFragment, withLink } from "./link";
import { keepOwnFields, keepVisit, lastVisit, ownFields, type Visit } from "./memory";

type Edit = (fields: Fields) => Fields;

interface State extends Visit, Pick<Link, "damage" | "unknown"> {
  /** The user has changed something, which makes the fields worth remembering. */
  edited?: boolean;
}

export interface Page extends State {
  edit(edit: Edit): void;
  /** Shows a view, as a step that Back takes back. What was typed stays. */
  go(view: string, edit?: Edit): void;
  returnToOwn(): void;
}

/** What an entry of the browser's history holds besides its address. */
interface Step {
  id: number;
  view: string;
  player?: string;
}

const sameValues = (one: Fields, other: Fields, view: string): boolean => {
  const text = (fields: Fields) => JSON.stringify(Object.entries(valuesOf(fields, view)).sort());
  return text(one) === text(other);
};

/** A link's calculation is the same for everybody: nothing remembered is mixed into it. */
function opened(views: string[], core: Core): State {
  const { values, ...link } = fromFragment(location.hash, views, core);
  const own = ownFields();
  const visit = { ...link, id: Math.random(), borrowed: false };
  if (link.damage) {
    return { ...visit, fields: example, borrowed: own !== undefined };
  }
  const linked = withLink(noFields, { ...link, values }, core);
  if (!Object.keys(linked.scopes).some((scope) => scope === "me" || isTyped(scope))) {
    return { ...visit, fields: withLink(own ?? example, { ...link, values }, core) };
  }
  return own && isTyped(link.view) && sameValues(own, linked, link.view)
    ? { ...visit, fields: { ...own, scopes: { ...linked.scopes, ...own.scopes } } }
    : { ...visit, fields: linked, borrowed: own !== undefined };
}

function reloaded(views: string[]): State | undefined {
  const visit = lastVisit();
  const fits =
    visit && visit.id === (history.state as Step | null)?.id && views.includes(visit.view);
  return fits && toFragment(visit.fields, visit.view) === location.hash ? visit : undefined;
}

/** Keeps the address in step, and returns how to stop. */
function showInAddress({ id, view, fields }: State): () => void {
  const fragment = toFragment(fields, view);
  const write = () => {
    try {
      history.replaceState(
        { id, view, player: fields.scopes.tournament?.player } satisfies Step,
        "",
        fragment,
      );
    } catch {
      // Browsers ration these calls, by throwing or by ignoring them. The timer tries again.
    }
    if (location.hash === fragment) {
      clearInterval(timer);
    }
  };
  const timer = setInterval(write, 1000);
  write();
  return () => clearInterval(timer);
}

/** The view and its fields, kept in step with the address, the history and the memory. */
export function usePage(views: string[], core: Core): Page {
  const [state, setState] = useState(() => reloaded(views) ?? opened(views, core));

  // Not after the first paint, which a quick Back can come before.
  useLayoutEffect(() => {
    const follow = ({ state: step }: { state: Step | null }) =>
      setState((old) => {
        if (step?.id !== old.id) {
          return opened(views, core);
        }
        const player = step.view === "tournament" ? { player: step.player } : {};
        return { ...old, view: step.view, fields: changed(old.fields, "tournament", player) };
      });
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [views, core]);

  useLayoutEffect(() => (state.damage ? undefined : showInAddress(state)), [state]);

  const { id, view, fields, borrowed, edited } = state;
  useLayoutEffect(() => keepVisit({ id, view, fields, borrowed }), [state]);
  useLayoutEffect(() => {
    if (edited && !borrowed) {
      keepOwnFields(fields);
    }
  }, [fields.scopes.me, fields.scopes.game, fields.scopes.event]);

  const update = (edit: Edit, shown?: string) =>
    setState((old) => ({
      id: old.id,
      borrowed: old.borrowed,
      view: shown ?? old.view,
      fields: edit(old.fields),
      edited: true,
    }));
  return {
    ...state,
    edit: update,
    go: (shown, edit = (same) => same) => {
      history.pushState(history.state, "");
      update(edit, shown);
    },
    returnToOwn: () => {
      history.pushState(null, "");
      setState({ id: Math.random(), view, fields: ownFields() ?? example, borrowed: false });
    },
  };
}
