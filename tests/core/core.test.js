import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { buildNative, run } from "./native.js";

/** A search that never ends must fail its test, not hold up the run. */
const HANG_MS = 240_000;

const sources = readdirSync(new URL(".", import.meta.url)).filter((name) => name.endsWith(".c"));
const shared = sources.filter((name) => !name.endsWith("_test.c"));

for (const source of sources.filter((name) => name.endsWith("_test.c"))) {
  test(`${source} holds under ASan and UBSan`, async () => {
    const paths = [source, ...shared].map((name) => `tests/core/${name}`);
    const { stderr } = await run(await buildNative(source.slice(0, -2), paths), { timeout: HANG_MS });
    assert.equal(stderr, "");
  });
}
