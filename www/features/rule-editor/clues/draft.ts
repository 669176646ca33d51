// From an entry of the palette, its cells and its fields to a rule, and to its place among the others.
import { type Rule, type RuleView, rulesFault } from "lexidoku-wasm";
import { viewsAlone } from "../../../rules/views";
import { attempt } from "../../../shared/attempt";
import { isEqual } from "../../../shared/equal";
import { sentence } from "../../../shared/text";
import type { Spot } from "../../../state/shape";
import type { Plan } from "../plan";
import type { Entry } from "./catalogue";
import { type Field, type Typed, valueOfField } from "./fields";
import { GESTURES, type Gesture } from "./gestures";

export interface Draft {
  entry: Entry;
  typed: Typed;
  /** Most gestures have just one group. */
  groups: Spot[][];
  /** The rules that are to be the options of a choice. */
  ticked: Rule[];
}

/** What stands for a required field while it is empty, so that the rule can be drawn. */
const STAND_INS: Partial<Record<Field["kind"], unknown>> = {
  number: 0,
  digits: [],
  pairs: [],
  text: "",
};

export const emptyField = ({ entry, typed }: Pick<Draft, "entry" | "typed">) =>
  entry.fields?.find(({ key, isRequired }) => isRequired && !typed[key]?.trim());

function placeOf({ entry, groups, ticked }: Draft, head: unknown): object {
  const [cells = []] = groups;
  if (entry.gesture === "switch") return {};
  if (entry.gesture === "groups") return { groups };
  if (entry.gesture === "either") return { options: ticked.map((rule) => [rule]) };
  if (entry.rule.rule !== "arrow") return { cells };
  const length = Number(head ?? 1);
  return { head: cells.slice(0, length), cells: cells.slice(length) };
}

/** Throws, in words, at a field that holds no value. */
function ruleOf(draft: Draft, size: number): Rule {
  const values = (draft.entry.fields ?? []).flatMap((field) => {
    const value =
      valueOfField(field, draft.typed, size) ??
      (field.isRequired ? STAND_INS[field.kind] : undefined);
    return value === undefined ? [] : [[field.key, value]];
  });
  const keys = Object.fromEntries(values);
  return { ...draft.entry.rule, ...keys, ...placeOf(draft, keys.head) };
}

/** How it would look, as far as it has come. */
export function viewOfDraft(draft: Draft, size: number): RuleView | undefined {
  const rule = attempt(() => ruleOf(draft, size)) ?? ruleOf({ ...draft, typed: {} }, size);
  return viewsAlone(size, [rule])[0];
}

/** Throws, in words, where the draft is not yet a sound rule. */
export function finished(draft: Draft, { size, grids }: Plan): Rule {
  const empty = emptyField(draft);
  if (empty) throw new Error(`Fill in “${empty.label}”, or press Deselect.`);
  const rule = ruleOf(draft, size);
  // Without boxes or regions, which may be at fault themselves.
  const fault = rulesFault({ size, box: null, grids, rules: [rule] });
  if (fault) throw new Error(sentence(fault.message));
  return rule;
}

const cellsOf = (rule: Rule): Spot[] => ("cells" in rule ? rule.cells : []);

/** A mark goes from the cells where the first of them has it, and otherwise comes to them all. */
function toggleMarks(rules: Rule[], marks: Rule): [Rule[], boolean] {
  const withCells = (rule: Rule, cells: Spot[]) => ({ ...rule, cells }) as Rule;
  const isAlike = (rule: Rule) => isEqual(withCells(rule, []), withCells(marks, []));
  const holds = (rule: Rule, spot: Spot) => cellsOf(rule).some((one) => isEqual(one, spot));
  const bare = cellsOf(marks).filter(
    (spot) => !rules.some((rule) => isAlike(rule) && holds(rule, spot)),
  );
  if (bare[0] === cellsOf(marks)[0]) {
    return [[...rules, ...bare.map((spot) => withCells(marks, [spot]))], true];
  }
  const left = rules.flatMap((rule) => {
    if (!isAlike(rule)) return rule;
    const cells = cellsOf(rule).filter((spot) => !holds(marks, spot));
    return cells.length > 0 ? withCells(rule, cells) : [];
  });
  return [left, false];
}

/** The rules once this one is placed, and whether it was added, or took its like away. */
export function placed(rules: Rule[], rule: Rule, { entry, ticked }: Draft): [Rule[], boolean] {
  if (entry.gesture === "mark") return toggleMarks(rules, rule);
  const { replaces }: Gesture = GESTURES[entry.gesture];
  const isEdge = entry.gesture === "edge";
  // An edge is the same from either side, and so is every clue on it but for one.
  const placeKey = (one: Rule) =>
    `${one.rule} ${isEdge ? cellsOf(one).map(String).sort() : cellsOf(one)}`;
  const old = rules.find((one) =>
    replaces ? placeKey(one) === placeKey(rule) : isEqual(one, rule),
  );
  const others = rules.filter((one) => one !== old && !ticked.includes(one));
  const turned = rule.rule === "greater-than" || !old ? rule : { ...rule, cells: cellsOf(old) };
  return isEdge && isEqual(old, turned) ? [others, false] : [[...others, rule], true];
}
