// Turns the WebAssembly file into a JavaScript module, so that one loader serves Node, bundlers and
// pages opened from file://. It is compressed first because base64 of raw code gzips a third larger.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const dist = new URL("../../dist/", import.meta.url);
const packed = gzipSync(readFileSync(new URL("flipwise.wasm", dist)), { level: 9, memLevel: 9 });
writeFileSync(
  new URL("core-binary.js", dist),
  `/** @type {string} */\nexport const gzippedCore = "${packed.toString("base64")}";\n`,
);
