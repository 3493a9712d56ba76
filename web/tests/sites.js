// Stands in for Lichess, Chess.com and Google Sheets, as they are described.

import { execFileSync } from "node:child_process";
import { createServer } from "node:https";
import { launch } from "./browser.js";

export const hosts = ["lichess.org", "api.chess.com"];
export const sheetHosts = ["docs.google.com", "doc-0s-4k-sheets.googleusercontent.com"];
/** Hidden from the browser, which would call on it of its own accord. */
const signInHost = "accounts.google.com";
const firstDay = Date.UTC(2024, 0, 1);

export const daysAgo = (days) =>
  new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

/** Ann wins, wins and loses in turn, for +6, +6 and −11. This is her rating after so many games. */
export const ratingAfter = (games) => 1500 + Math.floor(games / 3) + 6 * (games % 3);

function gamesOf(count, shape) {
  return Array.from({ length: count }, (_none, index) => {
    const [own, other] = index % 2 === 0 ? ["white", "black"] : ["black", "white"];
    return shape({ index, own, other, won: index % 3 < 2, opponent: `Rival${index % 997}` });
  });
}

/** The oldest first, an hour apart. */
export const lichessGames = (count) =>
  gamesOf(count, ({ index, own, other, won, opponent }) => {
    const side = (name, rating, ratingDiff) => ({
      user: { name, id: name.toLowerCase() },
      rating,
      ratingDiff,
    });
    const change = ratingAfter(index + 1) - ratingAfter(index);
    return {
      id: String(index).padStart(8, "g"),
      rated: true,
      variant: "standard",
      speed: "blitz",
      perf: "blitz",
      createdAt: firstDay + index * 3_600_000,
      lastMoveAt: firstDay + index * 3_600_000 + 300_000,
      status: "resign",
      source: "pool",
      players: {
        [own]: side("Ann", ratingAfter(index), change),
        [other]: side(opponent, ratingAfter(index) - 90, -change),
      },
      winner: won ? own : other,
      opening: { eco: "D80", name: "Grünfeld Defense: Stockholm Variation", ply: 7 },
      clock: { initial: 180, increment: 2, totalTime: 260 },
    };
  });

export const chesscomGames = (count) =>
  gamesOf(count, ({ index, own, other, won, opponent }) => ({
    url: `https://www.chess.com/game/live/${1000 + index}`,
    pgn: `[Event "Live Chess"]\n[Site "Chess.com"]\n\n${"1. e4 {[%clk 0:02:59.8]} ".repeat(120)}${won === (own === "white") ? "1-0" : "0-1"}\n`,
    time_control: "180",
    end_time: firstDay / 1000 + index * 3600,
    rated: true,
    time_class: "blitz",
    rules: "chess",
    [own]: { rating: ratingAfter(index + 1), result: won ? "win" : "resigned", username: "Ann" },
    [other]: {
      rating: ratingAfter(index) - 90,
      result: won ? "timeout" : "win",
      username: opponent,
    },
    eco: "https://www.chess.com/openings/Italian-Game-Two-Knights-Open",
  }));

function lichessReply({ pathname, searchParams: asked }, games) {
  if (pathname.toLowerCase() !== "/api/games/user/ann") {
    return undefined;
  }
  const found = games.filter(
    ({ createdAt }) =>
      createdAt >= Number(asked.get("since")) && createdAt < Number(asked.get("until") ?? Infinity),
  );
  return (asked.get("sort") === "dateAsc" ? found : found.reverse())
    .slice(0, Number(asked.get("max") ?? Infinity))
    .map((game) => `${JSON.stringify(game)}\n`)
    .join("");
}

function chesscomReply({ pathname }, games) {
  const base = "/pub/player/ann/games/";
  const pathOf = ({ end_time }) =>
    base + new Date(end_time * 1000).toISOString().slice(0, 7).replace("-", "/");
  if (pathname === `${base}archives`) {
    const archives = [...new Set(games.map(pathOf))].map((path) => `https://api.chess.com${path}`);
    return JSON.stringify({ archives });
  }
  return pathname.startsWith(base)
    ? JSON.stringify({ games: games.filter((game) => pathOf(game) === pathname) })
    : undefined;
}

/** `sheets` holds each one's tabs by their numbers. One that is not there is private. */
function answerAsGoogle({ host, pathname, search, searchParams: asked }, sheets, response) {
  const [, id, action] = /^\/spreadsheets\/d\/((?:e\/)?[^/]+)\/(.*)/.exec(pathname) ?? [];
  const wanted = { pub: "output", export: "format", "gviz/tq": "tqx" }[action];
  const isPublished = id?.startsWith("e/");
  const text = sheets[id]?.[asked.get("gid") ?? 0];
  if (id && !sheets[id]) {
    response.writeHead(302, { location: `https://${signInHost}/ServiceLogin` }).end();
  } else if (!asked.get(wanted)?.endsWith("csv") || isPublished !== (action === "pub")) {
    response
      .writeHead(200, { "content-type": "text/html; charset=utf-8" })
      .end("<!doctype html><title>Google Sheets</title><p>Sign in to continue</p>");
  } else if (text === undefined) {
    response.writeHead(400).end();
  } else if (host === sheetHosts[0] && action !== "gviz/tq") {
    response.writeHead(307, { location: `https://${sheetHosts[1]}${pathname}${search}` }).end();
  } else {
    response
      .writeHead(200, { "content-type": "text/csv; charset=utf-8", "cache-control": "max-age=300" })
      .end(text);
  }
}

/** `faults` holds, by a request's number, a function to answer it in place of the site. */
export async function startServer() {
  const command = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout - -out -";
  const pem = execFileSync("openssl", command.split(" "), { stdio: "pipe" });
  const sites = {
    reset: () =>
      Object.assign(sites, {
        lichess: [],
        chesscom: [],
        sheets: {},
        faults: {},
        asked: [],
        mostAtOnce: 0,
      }),
  };
  let open = [];
  const server = createServer({ key: pem, cert: pem }, ({ method, url, headers }, response) => {
    const address = new URL(`https://${headers.host}${url}`);
    sites.asked.push({ method, address, headers });
    // Not by the event "close", which can come after the next request.
    open = [...open.filter((other) => !other.writableEnded && !other.destroyed), response];
    sites.mostAtOnce = Math.max(sites.mostAtOnce, open.length);
    response.setHeader("access-control-allow-origin", "*");
    // Chromium would silently repeat a request that fails on a connection that it has used before.
    response.setHeader("connection", "close");
    const text =
      address.host === hosts[0]
        ? lichessReply(address, sites.lichess)
        : chesscomReply(address, sites.chesscom);
    const usual = () =>
      [...sheetHosts, signInHost].includes(address.host)
        ? answerAsGoogle(address, sites.sheets, response)
        : response.writeHead(text === undefined ? 404 : 200).end(text);
    (sites.faults[sites.asked.length] ?? usual)(response, text);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  sites.port = server.address().port;
  sites.stop = async () => {
    await sites.browser?.close();
    server.close().closeAllConnections();
  };
  return sites.reset();
}

/** Starts the server, and a browser that finds it under the sites' names and can find no other. */
export async function startSites() {
  const sites = await startServer();
  const rules = [...hosts, ...sheetHosts].map((host) => `MAP ${host} 127.0.0.1:${sites.port}`);
  sites.browser = await launch([
    `--host-resolver-rules=${rules}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--no-proxy-server",
    "--ignore-certificate-errors",
  ]);
  return sites;
}
