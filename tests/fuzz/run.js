// npm run fuzz -- [TARGET...] [--seconds N] [--seed S]
//
// Runs the targets one after another. Each is a file in targets/ that exports
// `fuzz({ seconds, seed })`, which returns a line of figures or throws what it found.
import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";

const known = readdirSync(new URL("targets", import.meta.url))
  .filter((file) => file.endsWith(".js"))
  .map((file) => file.slice(0, -3));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: "string", default: "600" }, seed: { type: "string", default: `${Date.now() % 1e9}` } },
});
const [seconds, seed] = [Number(values.seconds), Number(values.seed)];
if (!(seconds > 0 && Number.isInteger(seed)) || positionals.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run fuzz -- [${known.join(" | ")}]... [--seconds N] [--seed S]`);
  process.exit(2);
}

for (const name of positionals.length ? positionals : known) {
  console.log(`${name}: ${seconds} s from seed ${seed}`);
  const { fuzz } = await import(`./targets/${name}.js`);
  try {
    console.log(`${name}: ${await fuzz({ seconds, seed })}`);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
