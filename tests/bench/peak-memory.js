// Loaded with `node --import`: writes the process's peak memory, in bytes, to descriptor 3.
import { existsSync, readFileSync, writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const STATUS = "/proc/self/status";

// On Linux, maxRSS starts from the parent's.
const peakKilobytes = () =>
  existsSync(STATUS) ? readFileSync(STATUS, "utf8").match(/VmHWM:\s*(\d+)/)[1] : process.resourceUsage().maxRSS;

if (isMainThread) process.on("exit", () => writeSync(3, `${peakKilobytes() * 1024}`));
