// Slides each row to the right, and lets a regular expression find the lines.
const words = require("fs").readFileSync(0, "utf8").split(/\s+/);
let next = 0;
const cases = Number(words[next++]);
for (let t = 1; t <= cases; t++) {
  const n = Number(words[next++]);
  const k = Number(words[next++]);
  const rows = words.slice(next, (next += n));
  const flat = rows.map((row) => row.replace(/\./g, "").padStart(n, ".")).join(" ");
  const wins = (colour) =>
    [0, n - 1, n, n + 1].some((gap) => new RegExp(`${colour}(?:.{${gap}}${colour}){${k - 1}}`).test(flat));
  console.log(`Case #${t}: ${["Neither", "Red", "Blue", "Both"][wins("R") + 2 * wins("B")]}`);
}
