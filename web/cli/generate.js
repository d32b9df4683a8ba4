// flipwise generate
import { generate, toJudgeText } from "../index.js";
import { randomSeed, SEEDS } from "../library/generate.js";
import { rulesOf } from "./options.js";
import { EXIT, print, Refusal } from "./terminal.js";

/**
 * Each board takes the next seed, so any one of them can be made again by itself.
 * @param {string | undefined} _operand
 * @param {import("./options.js").Options} options
 */
export async function generateCommand(_operand, options) {
  const { puzzle, size, seed = randomSeed(), count = 1 } = options;
  if (!size) throw new Refusal("generate needs a size, as in --size 5x5.");
  for (let i = 0; i < count; i++) {
    const board = await generate({ puzzle, ...size, seed: (seed + i) % SEEDS, rules: rulesOf(options) });
    await print(`${i ? "\n" : ""}${toJudgeText([board])}`);
  }
  return EXIT.ok;
}
