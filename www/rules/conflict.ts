// A conflict in words, and the rules that take part in it.
import type { Conflict, Puzzle, Rules, RuleView } from "lexidoku-wasm";
import { inWords, sentence } from "../shared/text";

/** The rules that take part in a conflict, as indices into `viewsOf`. */
export function rulesAtFault(conflict: Conflict | undefined, rules?: Rules): number[] {
  const [houses, cages] = [rules?.houses?.length ?? 0, rules?.cages?.length ?? 0];
  return [
    ...(conflict?.cages ?? []).map((index) => houses + index),
    ...(conflict?.rules ?? []).map((index) => houses + cages + index),
  ];
}

/** Such as "the 2 marked cages and the anti-knight rule"; empty where no rule takes part. */
function rulesIn(conflict: Conflict, { rules }: Puzzle, views: RuleView[]): string {
  const atFault = rulesAtFault(conflict, rules);
  const named = views.filter((_, index) => atFault.includes(index));
  const kinds = named.map(({ noun, name, places }) => {
    const count = named.filter((other) => other.noun === noun).length;
    if (places.length === 0) return name;
    return count === 1 ? `the marked ${noun}` : `the ${count} marked ${noun}s`;
  });
  return inWords([...new Set(kinds)]);
}

export function reasonOf(conflict: Conflict, puzzle: Puzzle, views: RuleView[]): string {
  const { reason, cells } = conflict;
  if (reason) return sentence(reason);
  const rules = rulesIn(conflict, puzzle, views);
  if (cells.length === 0) {
    return rules ? `No digits can satisfy ${rules}.` : "No grid at all obeys these rules.";
  }
  const ringed = cells.length === 1 ? "The ringed given" : `The ${cells.length} ringed givens`;
  const clues = cells.every((cell) => puzzle.givens[cell])
    ? ringed
    : "The givens and pencil marks in the ringed cells";
  if (rules) return `${clues} cannot stand with ${rules}.`;
  return `${clues} cannot stand ${cells.length === 1 ? "under these rules" : "together"}.`;
}

export function adviceOf(conflict: Conflict, puzzle: Puzzle, views: RuleView[]): string {
  const { cells, fixes } = conflict;
  if (cells.length === 0) {
    return `The givens are not at fault: check ${rulesIn(conflict, puzzle, views) || "the rules"}.`;
  }
  if (fixes.length === 0) return "Removing a single given does not help: look at the ringed cells.";
  const which = fixes.length === 1 ? "this given" : "any one of these givens";
  return `Without ${which} the puzzle has a solution.`;
}
