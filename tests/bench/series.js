// node series.js PUZZLE SIDE BOARDS: proves random boards in a process of its own, so that the
// first one is cold. Prints their times and the module's memory.
import { random } from "./boards.js";
import { freshCore, prove, seeds } from "./measure.js";

const [puzzle, side, boards] = process.argv.slice(2);
const core = await freshCore();
const times = [];
for (const seed of seeds(Number(boards))) {
  times.push((await prove(core, random(puzzle, Number(side), Number(side), { seed }))).elapsedMs);
}
console.log(JSON.stringify({ times, bytes: core.memory.buffer.byteLength }));
