// Helpers on Node's worker threads. Each thread runs this same file.
import { parentPort, Worker, workerData } from "node:worker_threads";
import { Helper } from "./helper.js";

const ROLE = "flipwise-helper";

/** @type {import("./pool.js").Spawn} */
export function spawnThread(onReply, onDeath) {
  // The parent's flags, such as --input-type or --test, may not suit a thread.
  const worker = new Worker(new URL(import.meta.url), { workerData: ROLE, execArgv: [] });
  worker.on("message", onReply).on("error", onDeath).on("exit", onDeath);
  // An idle pool must not keep the process alive; a running job does, with its timer.
  worker.unref();
  return { post: (order) => worker.postMessage(order), terminate: () => void worker.terminate() };
}

if (workerData === ROLE) {
  const helper = new Helper((reply) => parentPort?.postMessage(reply));
  parentPort?.on("message", (order) => helper.receive(order));
}
