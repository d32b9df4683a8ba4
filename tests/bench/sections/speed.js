// Random boards on one thread, against yardsticks timed in the same run.
import { jsonFrom, median, pathOf, SEARCH_BYTES } from "../measure.js";
import { count, megabytes, number, required, row, table, time } from "../report.js";

/** Title, then the puzzle, side and number of boards, then the yardstick and its two divisors. */
const WORK = [
  ["Coins 20 × 20", ["coins", 20, 1002], ["C", 100_000, 1_000_000]],
  ["Coins 32 × 32", ["coins", 32, 302], ["C", 20_000, 100_000]],
  ["Coins 48 × 48", ["coins", 48, 42], ["C", 600, 2000]],
  ["Coins 64 × 64", ["coins", 64, 8], ["C", 4, 20]],
  ["Lights 39 × 39", ["lights", 39, 12], ["L", 40, 200]],
  ["Lights 400 × 400", ["lights", 400, 102]],
  ["Lights 4,000 × 4,000", ["lights", 4000, 16], ["M", 3, 10]],
];

function against(yardsticks, ms, [name, must, aim]) {
  const ratio = yardsticks[name] / ms;
  return [
    `${name} / ${number(ratio)}`,
    required(ratio >= must, `${name} / ${count(must)}`),
    `${name} / ${count(aim)}${ratio >= aim ? " (reached)" : ""}`,
  ];
}

export function speed(choose) {
  const yardsticks = jsonFrom(pathOf("../../dist/yardsticks"));
  const listed = Object.entries(yardsticks).map(([name, ms]) => `${name} = ${time(ms)}`);
  console.log(`\n${listed.join(", ")}.`);
  table("Random boards", "Median", "Reached", "Required", "Aim", "First, cold", "Memory");
  for (const [title, series, target] of choose(WORK)) {
    const { times, bytes } = jsonFrom(process.execPath, pathOf("series.js"), ...series.map(String));
    const ms = median(times.slice(1));
    const verdicts = target ? against(yardsticks, ms, target) : ["–", "–", "–"];
    row(title, time(ms), ...verdicts, time(times[0]), required(bytes < SEARCH_BYTES, megabytes(bytes)));
  }
}
