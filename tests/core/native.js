// Builds C programs against the core, natively and under the sanitizers.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const run = promisify(execFile);
export const root = fileURLToPath(new URL("../..", import.meta.url));

export const SANITIZED = ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const WARNINGS = ["-std=c11", "-Wall", "-Wextra", "-Werror"];
const ALLOCATION = "tests/core/allocation.c";
const REROUTED = ["malloc", "calloc", "realloc", "aligned_alloc"].map((name) => `-D${name}=core_${name}`);

const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const changedAt = (file) => statSync(join(root, file)).mtimeMs;

/** Compiles `sources` with the core into dist/native/FLAVOUR/NAME, and returns that path. */
export async function buildNative(name, sources, { flavour = "test", flags = SANITIZED } = {}) {
  const folder = join("dist/native", flavour);
  mkdirSync(join(root, folder), { recursive: true });
  const compile = (...args) => run("clang", [...WARNINGS, ...flags, ...args], { cwd: root });
  const headersChangedAt = Math.max(...[...filesIn("core", ".h"), ...filesIn("tests", ".h")].map(changedAt));
  const objects = [];
  for (const source of new Set([...filesIn("core", ".c"), ALLOCATION, ...sources])) {
    const object = join(folder, `${source.replaceAll("/", "-")}.o`);
    const fresh = existsSync(join(root, object)) && changedAt(object) > Math.max(headersChangedAt, changedAt(source));
    if (!fresh) await compile(...(source.startsWith("core") ? REROUTED : []), "-c", source, "-o", object);
    objects.push(object);
  }
  await compile(...objects, "-lm", "-o", join(folder, name));
  return join(root, folder, name);
}
