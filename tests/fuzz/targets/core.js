// The C entry points, under libFuzzer with ASan and UBSan. An input that breaks them is left in
// dist/native/fuzz/; once the fault is fixed, it belongs in tests/fixtures/core-fuzz/.
import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildNative, root, run, SANITIZED } from "../../core/native.js";

const KEPT_INPUTS = join(root, "tests/fixtures/core-fuzz");
const SOURCES = ["tests/fuzz/core_fuzz.c", "tests/fuzz/core_checks.c"];
/** Tracing comparisons would slow the solvers' loops severalfold, and inputs hold no magic numbers. */
const FLAGS = [...SANITIZED, "-fsanitize=fuzzer", "-fno-sanitize-coverage=trace-cmp"];

/** Starts from the kept inputs. A run of some `seconds` also builds on what earlier ones found. */
export async function fuzz({ seconds, runs, seed }) {
  const program = await buildNative("core_fuzz", SOURCES, { flavour: "fuzz", flags: FLAGS });
  const folder = dirname(program);
  // libFuzzer writes into the first folder that it is given, which must never be the kept inputs.
  const corpus = join(folder, seconds ? "corpus" : "scratch");
  if (!seconds) rmSync(corpus, { recursive: true, force: true });
  mkdirSync(corpus, { recursive: true });
  const extent = seconds ? `-max_total_time=${Math.ceil(seconds)}` : `-runs=${runs}`;
  const options = [`-seed=${seed}`, "-max_len=256", "-len_control=0", "-timeout=60", `-artifact_prefix=${folder}/`];
  try {
    const { stderr } = await run(program, [...options, extent, corpus, KEPT_INPUTS], { maxBuffer: 2 ** 28 });
    const [, tried, edges] = stderr.match(/#(\d+)\s+DONE\s+cov: (\d+)/);
    return `${tried} inputs, ${edges} edges covered`;
  } catch (error) {
    throw new Error(error.stderr?.replace(/^(#\d+\t|\tNEW_FUNC).*\n/gm, "") ?? error.message);
  }
}
