// Every kind of rule that the page can draw and say: a file each, and a line each below.
import type { Conflict, Rule, Rules } from "lexidoku-wasm";
import type { Spot } from "../state/shape";
import { antiKnight } from "./anti-knight";
import { cage } from "./cage";
import { house } from "./house";
import { thermometer } from "./thermometer";
import type { RuleOf, RuleView } from "./view";

const VIEWS: { [Tag in Rule["rule"]]?: RuleView<RuleOf<Tag>> } = {
  house,
  cage,
  thermometer,
  "anti-knight": antiKnight,
};

/** A rule that the solver has and the page has not yet is kept, and named. */
const unknown = (tag: string): RuleView => ({
  noun: `${tag} rule`,
  words: () => `The rule “${tag}” applies, and is not drawn.`,
  spoken: (_, number) => `${tag} ${number}`,
});

export const viewOf = ({ rule }: Rule): RuleView =>
  Object.hasOwn(VIEWS, rule) ? (VIEWS[rule] as RuleView) : unknown(rule);

export const GESTURES = Object.values(VIEWS).flatMap(({ gestures = [] }) => gestures);

export const spotsOf = (rule: Rule): Spot[] => ("cells" in rule ? rule.cells : []);

/** The extra houses, the cages and then the other rules, as one list. */
export const everyRule = ({ houses = [], cages = [], rules = [] }: Partial<Rules> = {}): Rule[] => [
  ...houses.map((cells): Rule => ({ rule: "house", cells })),
  ...cages.map((cage): Rule => ({ rule: "cage", ...cage })),
  ...rules,
];

/** The rules that take part in a conflict, as indices into `everyRule`. */
export function rulesAtFault(conflict: Conflict | undefined, rules?: Rules): number[] {
  const [houses, cages] = [rules?.houses?.length ?? 0, rules?.cages?.length ?? 0];
  return [
    ...(conflict?.cages ?? []).map((index) => houses + index),
    ...(conflict?.rules ?? []).map((index) => houses + cages + index),
  ];
}

export const usesCorners = (rules?: Rules) =>
  everyRule(rules).some((rule) => viewOf(rule).usesCorner);

/** A sentence for each kind of rule beyond rows, columns and boxes. */
export const rulesInWords = (rules?: Rules): string[] => [
  ...(rules?.diagonals ? ["No digit repeats on a long diagonal."] : []),
  ...new Set(everyRule(rules).map((rule) => viewOf(rule).words(rule))),
];
