import type { Rules, RuleView } from "lexidoku-wasm";

/** A sentence for each kind of rule beyond rows, columns and boxes. */
export const rulesInWords = (rules: Rules | undefined, views: RuleView[]): string[] => [
  ...(rules?.diagonals ? ["No digit repeats on a long diagonal."] : []),
  ...new Set(views.map((view) => view.sentence)),
];
