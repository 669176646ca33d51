// Counts all solutions, in shares that run side by side.
import type { Job, Tally } from "lexidoku-lab-wasm";
import { onClick, part, setAttribute, setText } from "../../shared/dom";
import { Latest } from "../../shared/latest";
import { groupDigits } from "../../shared/numbers";
import { sentence } from "../../shared/text";
import { countOf } from "./narrate";
import { labQueue, RemoteSearch } from "./remote";

export const MOST_WORKERS = 16;
const IDLE_MS = 5000;

interface Source {
  job(): Job;
  workers(): number;
  limitSeconds(): number;
  onFailure(error: unknown): void;
}

/** Gives the function that stops a count and forgets it. */
export function mountCount(source: Source): () => void {
  const queues = Array.from({ length: MOST_WORKERS }, () => labQueue("lab count", IDLE_MS));
  const latest = new Latest();
  let shares: Pick<Tally, "count" | "isExact">[] | undefined;

  const total = () => ({
    count: shares?.reduce((sum, { count }) => sum + count, 0n) ?? 0n,
    isExact: shares?.every(({ isExact }) => isExact) ?? false,
  });
  const end = (text: string) => {
    latest.stop();
    shares = undefined;
    setAttribute(part("count-text"), "aria-busy", undefined);
    setText(part("count-text"), text);
    setText(part("count"), "Count all");
  };
  const unfinished = () => (total().count ? countOf(total()) : "none found so far");

  async function count(signal: AbortSignal): Promise<void> {
    const [job, of] = [source.job(), source.workers()];
    const deadline = performance.now() + source.limitSeconds() * 1000;
    const tallies: Tally[] = Array(of).fill({ count: 0n, isExact: false, isOver: false });
    shares = tallies;
    setAttribute(part("count-text"), "aria-busy", "true");
    setText(part("count-text"), "Counting…");
    setText(part("count"), "Stop counting");
    const countShare = async (queue: (typeof queues)[number], index: number) => {
      const search = new RemoteSearch(queue, { ...job, share: [index, of] }, signal);
      do {
        tallies[index] = await search.count();
        setText(part("count-text"), `Counting… ${groupDigits(total().count)} so far`);
      } while (!tallies[index].isOver && performance.now() < deadline);
    };
    await Promise.all(queues.slice(0, of).map(countShare));
    const isOver = tallies.every((tally) => tally.isOver);
    end(
      isOver
        ? sentence(`${countOf(total())} in all`)
        : `Stopped at the time limit: ${unfinished()}.`,
    );
  }

  onClick(part("count"), () => {
    if (shares) return end(`Stopped: ${unfinished()}.`);
    latest.run(count, (error) => {
      end("");
      source.onFailure(error);
    });
  });
  return () => end("");
}
