// The reader on a text and on one ten times its size: time must grow in step.
import { readBoards } from "../../../web/format/read.js";
import { jsonText, judgeText } from "../../../web/format/write.js";
import { random } from "../boards.js";
import { seeds, timed } from "../measure.js";
import { megabytes, number, required, row, table, time } from "../report.js";

/** Twice what is in step, and a fifth of what a quadratic reader would take. */
const MOST_GROWTH = 20;

const TEXTS = [
  ["One board in judge format", (scale) => judgeText([random("lights", 400 * scale, 4000)])],
  ["One board as a nested list", (scale) => jsonText(random("lights", 200 * scale, 2000))],
  ["Many 10 × 10 boards", (scale) => judgeText(seeds(1000 * scale).map((seed) => random("lights", 10, 10, { seed })))],
];

function measure(text) {
  const bytes = new TextEncoder().encode(text);
  return { size: bytes.length, ms: Math.min(...seeds(3).map(() => timed(() => readBoards(bytes)))) };
}

export function reader(choose) {
  table("Text", "Size", "Time", "Ten times the size", "Growth");
  for (const [title, make] of choose(TEXTS)) {
    const [small, large] = [1, 10].map((scale) => measure(make(scale)));
    const growth = large.ms / small.ms;
    row(
      title,
      megabytes(small.size),
      time(small.ms),
      time(large.ms),
      required(growth < MOST_GROWTH, `${number(growth)} ×`),
    );
  }
}
