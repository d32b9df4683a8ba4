// The same searches through the scheduler with one worker thread and with two, starting them included.
import { spawnThread } from "../../../web/engine/node-threads.js";
import { Pool } from "../../../web/engine/pool.js";
import { random } from "../boards.js";
import { freshCore, median, prove, seeds } from "../measure.js";
import { number, required, row, table, time } from "../report.js";

const MUST = 1.5;
const AIM = 1.9;
const SHORTEST_MS = 1000;
const SEARCHES = 5;
const MOST_TRIES = 20;

const WORK = [
  ["Coins 68 × 68", (seed) => random("coins", 68, 68, { seed })],
  ["Lights 59 × 67", (seed) => random("lights", 59, 67, { seed })],
];

async function proveOn(size, board) {
  const core = await freshCore();
  const pool = new Pool(core, size, spawnThread);
  const progress = await prove(core, board, pool);
  pool.close();
  return progress;
}

/** The times of the first searches that take one worker over a second. */
async function longSearches(make) {
  const searches = [];
  for (const seed of seeds(MOST_TRIES)) {
    const one = await proveOn(1, make(seed));
    if (one.elapsedMs < SHORTEST_MS) continue;
    const two = await proveOn(2, make(seed));
    if (`${one.answer.counts}` !== `${two.answer.counts}`) throw new Error("the answer depends on the workers");
    if (searches.push({ one: one.elapsedMs, two: two.elapsedMs }) === SEARCHES) break;
  }
  return searches;
}

export async function workers(choose) {
  table("Median of five searches over a second", "One worker", "Two", "Gain", "Required", "Aim");
  for (const [title, make] of choose(WORK)) {
    const searches = await longSearches(make);
    if (searches.length < SEARCHES) {
      row(title, "too quick to count", "–", "–", "–", "–");
      continue;
    }
    const gain = median(searches.map(({ one, two }) => one / two));
    const times = ["one", "two"].map((size) => time(median(searches.map((search) => search[size]))));
    row(
      title,
      ...times,
      `${number(gain)} ×`,
      required(gain >= MUST, `${MUST} ×`),
      `${AIM} ×${gain >= AIM ? " (reached)" : ""}`,
    );
  }
}
