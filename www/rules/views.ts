// How a puzzle's rules are drawn and spoken of. The core knows each kind, and the page knows none.
import { type Rule, type Rules, type RuleView, ruleViews } from "lexidoku-wasm";
import { attempt } from "../shared/attempt";

const NONE: RuleView[] = [];
const known = new WeakMap<Rules, RuleView[]>();

/**
 * The extra houses, the cages and then the other rules, as one list. It is empty until the
 * variants' module has loaded, and for rules that are no puzzle file's, which the verdict tells.
 */
export function viewsOf(rules: Rules | undefined): RuleView[] {
  if (!rules) return NONE;
  const views = known.get(rules) ?? attempt(() => ruleViews(rules));
  if (!views?.length) return NONE;
  known.set(rules, views);
  return views;
}

/** Some rules by themselves, on a grid of this size. */
export const viewsAlone = (size: number, rules: Rule[]) => viewsOf({ size, rules });

export const usesCorners = (rules?: Rules) => viewsOf(rules).some((view) => view.usesCorner);
