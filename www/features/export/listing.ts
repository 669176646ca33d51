// One download: its text so far, and the file that it makes, whole or partial.
import { type Batch, solutionText } from "lexidoku-wasm";
import { groupDigits, min } from "../../shared/numbers";
import type { Engine } from "../../workers/engine";
import type { Range } from "./plan";

const BATCH = 20_000n;

export class Listing {
  readonly #parts: BlobPart[] = [];
  #isWhole = false;
  #reachedEnd = false;
  written = 0n;
  readonly wanted: bigint;

  constructor(private readonly range: Range) {
    this.wanted = range.to - range.from + 1n;
  }

  async write(engine: Engine, signal: AbortSignal, onBatch: () => void) {
    const { puzzle, format, symbols } = this.range;
    let next = await this.#findStart(engine, signal);
    if (!next) this.#parts.push(solutionText(undefined, format));
    while (next && this.written < this.wanted) {
      const left = this.wanted - this.written;
      // Each solution of a variant may be a long search, so its batches start small.
      const most = puzzle.rules ? min(this.written / 4n + 1n, BATCH) : BATCH;
      const limit = Number(min(left, most));
      const batch: Batch = await engine.streamer.run(
        "writeBatch",
        [puzzle, next, limit, format, symbols],
        signal,
      );
      // As a Blob, the browser may keep it on disk.
      this.#parts.push(new Blob([batch.text]));
      this.written += BigInt(batch.count);
      next = batch.next;
      onBatch();
    }
    this.#isWhole = true;
    this.#reachedEnd = !next;
  }

  async #findStart(engine: Engine, signal: AbortSignal) {
    const { puzzle, from } = this.range;
    // The first solution needs no count, and so need not queue behind one.
    if (from === 1n)
      return (await engine.streamer.run("step", [puzzle, "first", []], signal))?.digits;
    const found = await engine.solver.counter.locate(puzzle, { position: from }, signal, () => {});
    if (!found) throw new Error(`There is no solution ${groupDigits(from)}.`);
    return found.solution.digits;
  }

  /** Its name gives any range, and a file that was cut short says so in its name and last line. */
  file(): File {
    const { from, to } = this.range;
    const last = from + this.written - 1n;
    const isAll = from === 1n && this.#reachedEnd;
    const name = `solutions${isAll ? "" : `-${from}-to-${last}`}${this.#isWhole ? "" : "-partial"}.txt`;
    const warning = `# Partial file: stopped after solution ${last}, of ${from} to ${to}\n`;
    return new File(this.#isWhole ? this.#parts : [...this.#parts, warning], name, {
      type: "text/plain",
    });
  }
}
