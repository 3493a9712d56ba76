import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { between, oneOf } from "../../../web/tests/module.js";
import { KfactorError, kfactor, root } from "./installed.js";

const name = "standard input";

/** Without an unpacker's reason, and with options spelt alike. */
const plainly = (refusal) =>
  refusal
    .replace(/(?<=to its end )\(.*?\)/s, "")
    .replace("--from", "file")
    .replace(/^kfactor:|[\s`-]/g, "")
    .toLowerCase();

const figures = ({ played, skipped, players, problems }) => ({
  played,
  skipped,
  players: players.map((player) => [player.name, player.new_rating.toFixed(6)]),
  problems,
});

async function assertSameAnswer(input) {
  const program = join(root, "build/package/kfactor");
  const native = spawnSync(program, ["ladder", "-", "--format", "json"], { input });
  const file = Object.assign(new Blob([input]), { name });
  const answer = await kfactor.ladder({ file }).then(figures, (error) => {
    assert.ok(error instanceof KfactorError, error);
    return plainly(error.message);
  });
  const expected =
    native.status === 0 ? figures(JSON.parse(native.stdout)) : plainly(native.stderr.toString());
  assert.deepEqual(answer, expected, input.length < 500 ? input.toString() : undefined);
}

for (const folder of ["examples/data", "tests/io/data"]) {
  for (const file of readdirSync(join(root, folder))) {
    if (!/^fide-list|mhtml$/.test(file)) {
      it(`reads ${file} as the command line does`, () =>
        assertSameAnswer(readFileSync(join(root, folder, file))));
    }
  }
}

it("reads stray quotes as the command line does", async () => {
  for (let count = 0; count < 100; count++) {
    const [separator, end] = [oneOf(",", ";", "\t"), oneOf("\n", "\r\n")];
    const pieces = ['"', '"', '""', " ", "Al", "Jo", '"Jo"', separator, end];
    const odd = Array.from({ length: between(1, 6) }, () => oneOf(...pieces)).join("");
    const rows = [
      ["white", "black", "result"],
      ["Ann", "Bob", "1-0"],
      oneOf([odd, "Bob", "1-0"], ["Ann", odd, "0-1"]),
      ["Bob", "Cy", "0-1"],
      [oneOf("Dee", '"Lee, Jo"'), "Ann", oneOf("1-0", '"1-0" ')],
    ];
    await assertSameAnswer(rows.map((cells) => cells.join(separator)).join(end) + oneOf("", end));
  }
});

it("refuses what is past a limit as the command line does", async () => {
  const attributes = Array.from({ length: 20_000 }, (_, index) => `a${index}`).join(" ");
  await assertSameAnswer(`<html><p ${attributes}>`);
  await assertSameAnswer("[".repeat(200));
  await assertSameAnswer(`winner,loser\n"${"Ann,Bob\n".repeat(300_000)}`);
});
