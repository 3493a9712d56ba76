import { chesscom } from "./chesscom";
import { lichess } from "./lichess";

/** The content security policy in kfactor.html names each one's host. */
export const sites = { lichess, chesscom };

export interface Account {
  site: keyof typeof sites;
  name: string;
}

/** From a user name on that site, or the address of a profile on either. */
export function accountIn(typed: string, usual: Account["site"]): Account | undefined {
  const text = typed.trim();
  const all = Object.keys(sites) as Account["site"][];
  const site = all.find((one) => sites[one].profile.test(text)) ?? usual;
  const name = sites[site].profile.exec(text)?.[1] ?? text.replace(/^@/, "");
  return /^[\w-]{2,50}$/.test(name) ? { site, name } : undefined;
}

export const isSameAccount = (one: Account, other: Account): boolean =>
  one.site === other.site && one.name.toLowerCase() === other.name.toLowerCase();

export const titleOf = ({ site, name }: Account): string => `${name} on ${sites[site].title}`;
