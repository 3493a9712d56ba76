import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { once } from "../components/once";
import { Undo } from "../people/parts";
import type { ViewProps } from "../state/form";
import { cleared, draftOf, useNextResult } from "./draft";
import type { Deed, Keeper } from "./keeper";
import { ClubList } from "./list";
import { clubIds, clubOf, spelling, titlesIn } from "./model";
import { Done } from "./moves";
import { Players } from "./players";
import { Recorder } from "./recorder";
import { Results } from "./results";
import { ClubSettings } from "./settings";
import { Tonight } from "./tonight";
import { countOf } from "./words";

const panes = ["Play", "Tonight", "Results", "Players", "Club"];

function AllClubs({ page }: Pick<ViewProps, "page">) {
  return (
    <button type="button" class="link on-screen" onClick={once(() => page.showClub(undefined))}>
      All clubs
    </button>
  );
}

function OpenClub({ id, ...props }: ViewProps & { id: string }) {
  const { store, page } = props;
  const club = clubOf(store, id);
  const pane = page.club?.pane ?? "Play";
  const drafting = useNextResult(club);
  const [deed, setDeed] = useState<Deed & { pane: string }>();
  const titles = useMemo(() => titlesIn(club), [club]);
  const chosen = spelling(store.get("page")[`title.${id}`] ?? "");
  const title = titles.find((one) => spelling(one) === chosen) ?? "";
  const top = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => void top.current?.scrollIntoView({ block: "nearest" }),
    [pane, page.club?.item],
  );
  // The app opens on the club, if that is where it was left.
  useEffect(() => {
    store.apply({ page: { club: id } });
    return () => store.apply({ page: { club: undefined } });
  }, [store, id]);

  const keeper: Keeper = {
    ...props,
    club,
    titles,
    title,
    deed: deed?.after === club && deed.pane === pane ? deed : undefined,
    commit: (patch, action, said) => {
      store.apply(patch, action);
      setDeed(
        said === undefined ? undefined : { said, pane, before: club, after: clubOf(store, id) },
      );
    },
  };
  const show = (name: string) => page.showClub({ id, pane: name });
  const record = (teams: string[][]) => {
    const sides = teams.map((players, at) => ({ players, place: at + 1, score: "" }));
    drafting.edit(({ title: last, hasScores }) => ({
      ...draftOf({ day: "", title: last, sides }),
      hasScores,
    }));
    show("Play");
  };
  return (
    <div class="club" data-pane={pane}>
      <header>
        <h2>{club.name}</h2>
        <AllClubs page={page} />
      </header>
      <div class="club-work on-screen">
        <nav ref={top} aria-label="The club">
          {panes.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === pane}
              onClick={() => (name !== pane || page.club?.item) && show(name)}
            >
              {name}
            </button>
          ))}
        </nav>
        {(store.fault || club.unreadable > 0) && !store.loss && (
          <p class="banner" role="alert">
            {store.fault ??
              `${countOf(club.unreadable, "stored result")} cannot be read, and does not count.`}
          </p>
        )}
        <section class="card" aria-label={pane}>
          {pane === "Play" && (
            <Recorder keeper={keeper} drafting={drafting} idle={<Done keeper={keeper} />}>
              <button type="button" onClick={once(() => drafting.edit(cleared))}>
                Clear
              </button>
            </Recorder>
          )}
          {pane === "Tonight" && <Tonight keeper={keeper} record={record} />}
          {pane === "Results" && <Results keeper={keeper} />}
          {pane === "Players" && <Players keeper={keeper} />}
          {pane === "Club" && <ClubSettings keeper={keeper} />}
        </section>
      </div>
      <ClubList keeper={keeper} />
    </div>
  );
}

export function ClubScreen({ id, ...props }: ViewProps & { id: string }) {
  return clubIds(props.store).includes(id) ? (
    <OpenClub key={id} id={id} {...props} />
  ) : (
    <section class="card" aria-label="Club">
      <p>This club has been removed.</p>
      <div class="actions">
        <Undo store={props.store} scope={id} />
        <AllClubs page={props.page} />
      </div>
    </section>
  );
}
