// Going to a position, a random solution or a pasted grid.
import type { Progress } from "lexidoku-wasm";
import { groupDigits, max, randomBelow } from "../shared/numbers";
import * as answer from "../state/answer";
import type { Seek, SignedPosition } from "../state/state";
import { type Context, pacer } from "./job";

/** Steps back from the last solution, which needs no count. False where the list is too short. */
async function walkBack(position: SignedPosition, { solver, puzzle, signal, update }: Context) {
  const pace = pacer();
  let solution = await solver.step(puzzle, "last", [], signal);
  for (let at = -1n; solution && at > position; at--) {
    update(answer.seekProgressed(pace(Number(at) / Number(position))));
    solution = await solver.step(puzzle, "previous", solution.digits, signal);
  }
  if (solution) update(answer.arrived({ solution, position }));
  return solution !== undefined;
}

export async function pursue(seek: Seek, context: Context) {
  const { solver, brief, puzzle, signal, update, store } = context;
  const pace = pacer();
  const report = ({ fraction }: Progress) => update(answer.seekProgressed(pace(fraction)));
  const knownTotal = () => answer.exactTotal(store.state.answer);
  const total = async () => {
    const count = knownTotal() ?? (await solver.counter.count(puzzle, signal, report));
    update(answer.counted(count));
    return count;
  };
  if (seek.kind === "grid") {
    const found = await solver.counter.locate(puzzle, seek, signal, report);
    if (!found) throw new Error("The pasted grid is not among the solutions.");
    update(answer.arrived(found, `The pasted grid is solution ${groupDigits(found.position)}.`));
    return;
  }
  const isUncounted = () => puzzle.rules !== undefined && knownTotal() === undefined;
  if (seek.kind === "position" && seek.position < 0n && isUncounted()) {
    if (await walkBack(seek.position, context)) return;
  }
  if (seek.kind === "random" && answer.isUncountable(store.state.answer)) {
    update(answer.refused("A random draw needs the total, and there are too many to count."));
    return;
  }
  const text = await positionText(seek, total);
  const position = await brief.readPosition(text, knownTotal());
  const found =
    typeof position === "bigint" &&
    (await solver.counter.locate(puzzle, { position }, signal, report));
  if (found) update(answer.arrived(found));
  // A search through every solution is too dear for the wording of a message.
  else if (typeof position === "string" && isUncounted()) update(answer.refused(position));
  // Read against the total, the text now gives the message with the valid range.
  else update(answer.refused(`${await brief.readPosition(text, await total())}`));
}

async function positionText(seek: Exclude<Seek, { kind: "grid" }>, total: () => Promise<bigint>) {
  if (seek.kind === "typed") return seek.text;
  if (seek.kind === "random") return `${1n + randomBelow(await total())}`;
  return `${seek.position < 0n ? max((await total()) + 1n + seek.position, 0n) : seek.position}`;
}
