// The verdict on a search, and a sentence for each of its steps.
import type { Frame, Tally } from "lexidoku-lab-wasm";
import { groupDigits, plural } from "../../shared/numbers";
import { sentence } from "../../shared/text";
import type { Words } from "./topic";

export interface Verdict {
  title: string;
  reason: string;
  isNone?: boolean;
}

export const countOf = ({ count, isExact }: Pick<Tally, "count" | "isExact">) =>
  `${isExact ? "" : "at least "}${plural(count, "solution")}`;

function afterTheLast({ tally, solutions }: Frame): Verdict {
  const families = tally.count > solutions ? `, or ${groupDigits(solutions)} up to symmetry` : "";
  return {
    title: "No more solutions",
    reason: `That was the last: ${countOf(tally)} in all${families}.`,
  };
}

/** The verdict where the frame settles something; else only what is known so far. */
export function verdictOf(frame: Frame, words: Words): Verdict {
  const { last, solutions, obstacle, answer } = frame;
  const known = (frame.bounds && words.bounds?.(frame.bounds, frame)) ?? "";
  const none = (reason: string) => ({ title: words.none(), reason, isNone: true });
  if (obstacle) return none(sentence(obstacle));
  if (last.move === "finished" && solutions) return afterTheLast(frame);
  if (last.move === "finished") {
    return none((frame.clique.length && known) || "The search has ruled out every branch.");
  }
  if (last.move !== "solution") return { title: "", reason: known };
  const numbered = `Solution ${groupDigits(solutions)}`;
  const optimum = words.optimum?.(answer);
  return optimum
    ? { title: optimum, reason: `${numbered}. ${known}` }
    : { title: numbered, reason: "" };
}

function consequences({ last }: Frame, words: Words): string {
  const ruledOut = last.ruledOut ? ` Ruled out: ${plural(last.ruledOut, words.pruned)}.` : "";
  return last.forced ? `${ruledOut} Forced: ${plural(last.forced, words.forced)}.` : ruledOut;
}

export function stepSentence(frame: Frame, words: Words, propagates: boolean): string {
  const { move, choice, isDead } = frame.last;
  const chosen = choice ? words.choice(...choice) : "";
  const effects = consequences(frame, words);
  const deadAtOnce = isDead ? " It is a dead end already." : "";
  const sentences = {
    ready: "Play the search, or take it a step at a time.",
    round: `${frame.steps > 1 ? "Begin again, with a new bound" : "Begin"}.${effects}${deadAtOnce}`,
    restart: `Too many dead ends: start afresh.${effects}${deadAtOnce}`,
    try: `Try ${chosen}.${effects}${isDead ? ` ${words.deadEnd(propagates)}: a dead end.` : ""}`,
    back: `Take back ${chosen}.`,
    deadEnd: `There is nothing to try from here: a dead end.${effects}`,
    solution: "Nothing is left to decide: a solution.",
    improved: "This is the best so far.",
    busy: "Between choices: moving a bound, or working outside the tree.",
    finished: "No branch is left to try.",
  };
  return frame.steps ? `Step ${groupDigits(frame.steps)}. ${sentences[move]}` : sentences[move];
}
