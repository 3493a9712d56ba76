import { Menu } from "../people/parts";
import type { Keeper } from "./keeper";

/** Chooses whose ratings the list, the stakes and the pairings go by: one title's, or all games'. */
export function TitleMenu({ keeper: { club, store, titles, title } }: { keeper: Keeper }) {
  const choose = (one: string) => store.apply({ page: { [`title.${club.id}`]: one || undefined } });
  return titles.length === 0 ? null : (
    <div class="titles on-screen">
      <Menu label="Ratings for" value={title} choose={choose}>
        {["", ...titles].map((one) => (
          <option key={one} value={one}>
            {one || "All games"}
          </option>
        ))}
      </Menu>
    </div>
  );
}
