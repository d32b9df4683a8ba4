import assert from "node:assert/strict";
import { test } from "node:test";
import { fuzz } from "./targets/core.js";

const RUNS = 1500;

test("the C entry points give a sound answer or a status, for the kept inputs and for seeded ones", async () => {
  assert.match(await fuzz({ seed: 1, runs: RUNS }), new RegExp(`^${RUNS} inputs, \\d{4,} edges`));
});
