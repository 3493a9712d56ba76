/** A player card whose opponents are all rated as its player is. */
export function cardOf({ name, title, rating, born, results, day = "12.04.2026" }) {
  const rounds = results.map(
    (result, at) =>
      `${at + 1}\t1\t${at + 2}\t\tRival, ${"ABCDEFGHIJKL"[at]}nn\t${rating}\tFID\t1\t${result}`,
  );
  return `${title}
Last update ${day} 17:05:00, Creator/Last Upload: example

Player info
Name\t${name}
Rating international\t${rating}
Year of birth\t${born}

Rd.\tBo.\tSNo\t\tName\tRtg\tFED\tPts.\tRes.
${rounds.join("\n")}
`;
}

export const mia = { name: "Rook, Mia", rating: 1700, born: 1990 };
export const tom = { name: "Rook, Tom", rating: 1500, born: 2014 };
