// TypeScript from what the library declares. Each function gives the parts of one module.

const union = (choices) => choices.map((choice) => `"${choice}"`).join(" | ");

/** The library reads more spellings, which a caller can cast. */
const results = [
  "win",
  "draw",
  "loss",
  "W",
  "D",
  "L",
  "w",
  "d",
  "l",
  "1",
  "0.5",
  "0",
  "½",
  "1/2",
  "=",
  "1F",
  "0F",
  "bye",
  "?",
];

function optionType({ name, kind, also, choices }) {
  if (name === "result" || name === "results") {
    return name === "result" ? "Result" : "readonly Result[] | number | string";
  }
  const types = {
    flag: "boolean",
    choice: union(choices),
    date: "string",
    list: "readonly (number | string)[] | number | string",
    array: "readonly string[] | string",
    object: "Record<string, number | string> | string",
    either: "Record<string, number | string> | readonly string[] | string",
  };
  return types[also ?? kind] ?? "number | string";
}

export function optionTypes({ jobs, options }, keyOf) {
  const ofPool = [
    { name: "pool", summary: "A ladder that takes one game at a time" },
    { name: "list", summary: "Whom a pool's list shows" },
  ];
  const interfaces = [...jobs, ...ofPool].map(({ name, summary }) => {
    const members = options
      .filter(({ commands }) => commands.includes(name))
      .map((one) => `  /** ${one.help} */\n  ${keyOf(one.name)}?: ${optionType(one)};\n`);
    const title = name[0].toUpperCase() + name.slice(1);
    return `/** ${summary} */\nexport interface ${title}Options {\n${members.join("")}}\n`;
  });
  return [`export type Result = number | ${union(results)};\n`, ...interfaces];
}

function keyType({ type, choices, list, length, nullable }) {
  const types = { integer: "number", text: "string", counts: "Record<string, number>" };
  const item = union(choices) || (types[type] ?? type);
  const items = length > 0 ? `[${Array(length).fill(item).join(", ")}]` : `${item}[]`;
  return `${list ? items : item}${nullable ? " | null" : ""}`;
}

export function reportTypes({ types }) {
  return Object.entries(types).map(([name, keys]) => {
    const members = keys.map((one) => `  ${one.key}${one.optional ? "?" : ""}: ${keyType(one)};\n`);
    return `export interface ${name} {\n${members.join("")}}\n`;
  });
}

export function logColumns({ log_columns: all, log_columns_in_version_1: first }) {
  const lists = { exportedColumns: all, firstColumns: all.slice(0, first) };
  return Object.entries(lists).map(
    ([name, columns]) => `export const ${name} = ${JSON.stringify(columns)} as const;\n`,
  );
}
