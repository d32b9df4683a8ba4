// Runs the command as a user does, in a process of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Node's options for a command that takes its standard error for a terminal. */
export const ON_TERMINAL = ["--import", "data:text/javascript,process.stderr.isTTY=true"];

/** Starts a program. `done` resolves to its status and output, and `sees` waits for some of that output. */
export function launch(program, args, { input = "", ...options } = {}) {
  const child = spawn(program, args, { timeout: 120_000, killSignal: "SIGKILL", ...options });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A command may end without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const done = once(child, "close").then(([status]) => ({ status, ...output }));
  async function sees(name, pattern) {
    while (!pattern.test(output[name])) {
      const ended = await Promise.race([once(child[name], "data").then(() => false), done]);
      assert.ok(!ended || pattern.test(output[name]), `ended without ${pattern}: ${JSON.stringify(ended)}`);
    }
    return pattern.exec(output[name]);
  }
  return { child, done, sees };
}

export const start = (args, input, nodeOptions = []) =>
  launch(process.execPath, [...nodeOptions, join(root, "web/cli/main.js"), ...args], {
    input,
    env: { ...process.env, TERM: "xterm" },
  });

export const flipwise = (args, input, nodeOptions) => start(args, input, nodeOptions).done;

/** The output of a run that must succeed in silence. */
export async function outputOf(args, input) {
  const { status, stdout, stderr } = await flipwise(args, input);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

/** Asserts exit status 2, no output, and a message of one line. */
export async function assertRefuses(args, input, message, nodeOptions) {
  const { status, stdout, stderr } = await flipwise(args, input, nodeOptions);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, stderr);
  assert.match(stderr, /^flipwise: .*\n$/);
  assert.match(stderr, message);
}

export const objectsIn = (lines) => lines.trimEnd().split("\n").map(JSON.parse);

/** A new folder that is removed by `hooks.after`. */
export function scratchFolder(hooks) {
  const folder = mkdtempSync(join(tmpdir(), "flipwise-"));
  hooks.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
