// The longest task on the page's main thread, in Chromium, while it takes in a hard or a large board.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { scramble } from "../../../web/engine/rules.js";
import { blankBoard } from "../../../web/format/board.js";
import { judgeText } from "../../../web/format/write.js";
import { startHost } from "../../browser/host.js";
import { chromiumPath } from "../../browser/programs.js";
import { freshCore, median, seeds } from "../measure.js";
import { required, row, table, time } from "../report.js";

const STALL_MS = 50;
const WATCH_MS = 1500;
const VISITS = 3;

const BOARDS = [
  ["Coins 20 × 20", "coins", 20, 20],
  ["Coins 64 × 64", "coins", 64, 64],
  ["Coins 256 × 4,096", "coins", 256, 4096],
  ["Lights 39 × 39", "lights", 39, 39],
  ["Lights 64 × 64", "lights", 64, 64],
  ["Lights 4,096 × 4,096", "lights", 4096, 4096],
];

function longestTask(trace) {
  const { traceEvents } = JSON.parse(trace);
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mainThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && mainThreads.includes(threadOf(event)));
  return tasks.reduce((most, { dur = 0 }) => Math.max(most, dur / 1000), 0);
}

/** Opens a file in Solve, as a new visitor. */
async function visit(browser, url, file) {
  const tab = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en" });
  await tab.goto(url);
  await tab.getByRole("button", { name: "Solve" }).click();
  await tab.getByText("Works offline").waitFor();
  await browser.startTracing(tab, { categories: ["disabled-by-default-devtools.timeline"] });
  await tab.setInputFiles(".text input[type=file]", file);
  await tab.waitForFunction(() => document.querySelector(".note").textContent.includes("Read as"), null, {
    polling: 200,
  });
  await tab.waitForTimeout(WATCH_MS);
  const longest = longestTask(await browser.stopTracing());
  await tab.close();
  return longest;
}

export async function page(choose) {
  const [core, host] = [await freshCore(), await startHost()];
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const folder = mkdtempSync(join(tmpdir(), "flipwise-"));
  const file = join(folder, "board.txt");
  table("Opened in Solve", "Longest task");
  try {
    for (const [title, ...shape] of choose(BOARDS)) {
      writeFileSync(file, judgeText([scramble(core, blankBoard(...shape), 1)]));
      const times = [];
      for (const _ of seeds(VISITS)) times.push(await visit(browser, host.url, file));
      row(title, required(median(times) < STALL_MS, time(median(times))));
    }
  } finally {
    await browser.close();
    host.stop();
    rmSync(folder, { recursive: true });
  }
}
