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

/** FIDE's calculation of one win against an equal, for the list of March or April 2026. */
export function calculationOf(month, rating) {
  const day = { March: "2026-02-10", April: "2026-03-10" }[month];
  return `Standard Ratings ${month} 2026
Total change: 10.00
Open for ${month}
Exampleton FID ${day} ${day}
Rc\tRo\t\t\t\tw\tn\tchg\tK\tK*chg
${rating}\t${rating}\t\t\t\t1.00\t1\t0.50\t20\t10.00

Rival, Ann
${rating}\tFID\t1.00\t1\t0.50\t20\t10.00
`;
}

export const mia = { name: "Rook, Mia", rating: 1700, born: 1990 };
export const tom = { name: "Rook, Tom", rating: 1500, born: 2014 };
