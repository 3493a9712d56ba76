import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

import { it } from "node:test";
import { fileURLToPath } from "node:url";

import { between, builtModule, oneOf } from "./module.js";

const program = fileURLToPath(new URL("../../build/check/kfactor", import.meta.url));

function assertSame(actual, expected, tolerance, path) {
  if (typeof expected === "number") {
    assert.ok(
      typeof actual === "number" && Math.abs(actual - expected) <= tolerance,
      `${path}: ${actual} is not ${expected}`,
    );
  } else if (expected !== null && typeof expected === "object") {
    assert.deepEqual(Object.keys(actual), Object.keys(expected), path);
    for (const key of Object.keys(expected)) {
      assertSame(
        actual[key],
        expected[key],
        key === "comparison" ? 1e-9 : tolerance,
        `${path}.${key}`,
      );
    }
  } else {
    assert.equal(actual, expected, path);
  }
}

const send = builtModule();
const { systems } = send({ command: "catalogue" });
assert.notEqual(systems.length, 0);
for (const system of systems) {
  it(`WebAssembly and the native program agree on ${system.name}`, () => {
    for (let count = 0; count < 25; count++) {
      const command = oneOf("game", "event", "event");
      const rounds = Array.from({ length: between(1, 20) });
      const rating = between(0, 9) === 0 ? "unrated" : String(between(1000, 2850));
      const given =
        command === "game"
          ? { rating, opponent: String(between(1000, 2850)), result: oneOf("1", "=", "0") }
          : { rating };
      const named = { system: system.name, date: `${between(2008, 2026)}-0${between(1, 9)}-15` };
      if (command === "event") {
        named.opponents = rounds.map(() => between(1000, 2850)).join();
        named.results = rounds.map(() => oneOf("1", "1", "0", "0", "½", "1F", "?")).join();
      }
      if (system.speeds.length > 0) {
        named.speed = oneOf(...system.speeds);
      }
      const words = [
        command,
        ...Object.values(given),
        ...Object.entries(named).flatMap(([name, value]) => [`--${name}`, value]),
      ];
      const native = spawnSync(program, [...words, "--format", "json"], { encoding: "utf8" });
      assert.equal(native.status, 0, native.stderr);
      const { report } = send({ command, options: { ...given, ...named } });
      assertSame(
        report,
        JSON.parse(native.stdout),
        system.name === "fide" ? 0 : 1e-9,
        words.join(" "),
      );
    }
  });
}
