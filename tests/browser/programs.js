import { spawnSync } from "node:child_process";

/** The path of the first of these that is on PATH. */
export const findProgram = (...names) =>
  names.map((name) => spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim()).find(Boolean);

export const chromiumPath = () => process.env.CHROMIUM ?? findProgram("chromium", "google-chrome");
