// The sides of a result that is being entered, each player with what is at stake.

import { type Drafting, labelsOf, withSide } from "./draft";
import type { Keeper } from "./keeper";
import { nameIn } from "./model";
import { type Move, MoveFigures } from "./moves";
import { sideName } from "./words";

interface SidesProps {
  keeper: Keeper;
  drafting: Drafting;
  moves: Move[];
}

export function Sides({ keeper: { club }, drafting: { draft, edit }, moves }: SidesProps) {
  const labels = labelsOf(draft);
  return (
    <ol class="sides" aria-label="At stake">
      {draft.sides.map(({ players, score, isLevel }, at) => {
        const who = sideName(club, players) || `side ${at + 1}`;
        return (
          <li key={at}>
            <span class="reason">{labels[at]}</span>
            <div>
              {players.map((id) => {
                const move = moves.find(({ name }) => name === nameIn(club, id));
                return (
                  <p key={id}>
                    <b class="name">{nameIn(club, id)}</b> {move && <MoveFigures move={move} />}
                  </p>
                );
              })}
              {draft.kind !== "singles" && (
                <div class="side-choices">
                  <button
                    type="button"
                    class="tap"
                    aria-label={`Add a player to ${who}`}
                    aria-pressed={draft.open === at}
                    onClick={() =>
                      edit((old) => ({ ...old, open: old.open === at ? undefined : at }))
                    }
                  >
                    {draft.kind === "many" ? "Add a partner" : "Add here"}
                  </button>
                  {draft.kind === "many" && at > 0 && (
                    <button
                      type="button"
                      class="tap"
                      aria-label={`${who} tied with the place above`}
                      aria-pressed={isLevel}
                      onClick={() => edit((old) => withSide(old, at, { isLevel: !isLevel }))}
                    >
                      Tied with above
                    </button>
                  )}
                </div>
              )}
            </div>
            {draft.hasScores && (
              <input
                type="text"
                inputMode="decimal"
                autocomplete="off"
                aria-label={`Score of ${who}`}
                value={score}
                onInput={({ currentTarget: { value } }) =>
                  edit((old) => withSide(old, at, { score: value }))
                }
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
