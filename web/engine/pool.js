// Workers, started when first needed and lent to one round at a time.

/** @import { Core } from "./core.js" */
/** @import { Order, Reply } from "./helper.js" */

/**
 * @typedef {object} Thread A Web Worker or a Node thread that runs a `Helper`.
 * @property {(order: Order) => void} post
 * @property {() => void} terminate
 */

/** @typedef {(onReply: (reply: Reply) => void, onDeath: () => void) => Thread} Spawn */

export class PoolWorker {
  /** Counts the times this worker was given back; replies from before that are dropped. */
  loan = 0;
  alive = true;
  /** @type {((reply: Reply) => void) | undefined} */
  onReply;

  /** @param {Spawn} spawn */
  constructor(spawn) {
    this.thread = spawn(
      (reply) => {
        if (this.alive && reply.loan === this.loan) this.onReply?.(reply);
      },
      () => {
        if (this.alive) this.onReply?.({ loan: this.loan, failed: true });
        this.alive = false;
      },
    );
  }

  discard() {
    this.alive = false;
    this.thread.terminate();
  }
}

export class Pool {
  /** @type {PoolWorker[]} */
  #idle = [];
  #closed = false;
  #module;
  #spawn;

  /**
   * @param {Core} core
   * @param {number} size How many workers a round should use.
   * @param {Spawn} spawn
   */
  constructor(core, size, spawn) {
    this.size = size;
    this.#module = core.module;
    this.#spawn = spawn;
  }

  borrow() {
    this.#idle = this.#idle.filter(({ alive }) => alive);
    const idle = this.#idle.pop();
    if (idle) return idle;
    const worker = new PoolWorker(this.#spawn);
    worker.thread.post({ type: "start", module: this.#module });
    return worker;
  }

  /** @param {PoolWorker} worker */
  giveBack(worker) {
    worker.loan++;
    worker.onReply = undefined;
    worker.thread.post({ type: "leave" });
    if (this.#closed || this.#idle.length >= this.size) worker.discard();
    else this.#idle.push(worker);
  }

  close() {
    this.#closed = true;
    for (const worker of this.#idle.splice(0)) worker.discard();
  }
}
