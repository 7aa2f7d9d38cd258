// Starting and ending the programs that a test needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 60_000;

/** The browser itself has died, so waiting is no use. */
export class Crash extends Error {}

/** Calls `attempt` until it stops throwing, and gives its result. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Crash || Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

/** The programs of one test, and a folder for whatever they write. */
export class Programs {
  folder = mkdtempSync(join(tmpdir(), "gemfall-"));
  // A browser's helper processes can go on writing for a moment after it ends.
  #endings = [() => eventually(() => rmSync(this.folder, { recursive: true, force: true }))];

  /** Runs `ending` before those that were added earlier. */
  atEnd(ending) {
    this.#endings.unshift(ending);
  }

  async end() {
    for (const ending of this.#endings) await ending();
  }

  /** Starts a program. If `ready` is given, waits until the output matches it, and gives the first group. */
  async start(program, words, { env, ready } = {}) {
    const child = spawn(program, words, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
    await once(child, "spawn");
    const exit = once(child, "exit");
    this.atEnd(async () => {
      child.kill();
      await exit;
      // Its own children may hold the pipes open, which would keep Node waiting.
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
    });

    let output = "";
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (chunk) => {
          output += chunk;
          const match = ready?.exec(output);
          if (match) resolve(match[1]);
        });
      }
      if (!ready) resolve();
      const fail = (how) => reject(new Error(`${program} ${how}. It printed:\n${output}`));
      exit.then(() => fail("ended"));
      setTimeout(fail, PATIENCE, "did not get ready").unref();
    });
  }
}
