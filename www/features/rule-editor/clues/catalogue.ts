// What the palette offers: a line for each way to enter a rule. The core draws it and words it.
import type { Rule } from "lexidoku-wasm";
import type { Field } from "./fields";
import type { GestureName } from "./gestures";

export interface Entry {
  label: string;
  gesture: GestureName;
  /** Its keys in the puzzle file, but for those that the gesture and the fields give. */
  rule: { rule: Rule["rule"] } & Record<string, unknown>;
  fields?: Field[];
  /** Other words that people search for it by. */
  also?: string;
  /** What it asks, where that cannot be told before its fields are filled. */
  about?: string;
}

/** A rule that has a pane of its own. */
export interface Pointer {
  label: string;
  pane: string;
  also: string;
}

const number = (key: string, label: string, placeholder?: string): Field => ({
  key,
  label,
  kind: "number",
  placeholder,
  isRequired: !placeholder,
});
const VALUE = number("value", "Value");
const DIGITS: Field = { key: "digits", label: "Digits", kind: "digits", isRequired: true };
const NAME: Field = { key: "label", label: "Name", kind: "text", placeholder: "Optional" };
const DIFFERENCE = number("difference", "Least difference", "Half the size");

const entry = (
  label: string,
  gesture: GestureName,
  kind: Rule["rule"],
  { keys, ...more }: Partial<Entry> & { keys?: object } = {},
): Entry => ({ label, gesture, rule: { rule: kind, ...keys }, ...more });

/** By family, with the commonest first. */
export const FAMILIES: Record<string, Entry[]> = {
  Lines: [
    entry("Thermometer", "line", "thermometer"),
    entry("Whisper", "loop", "whisper", { fields: [DIFFERENCE], also: "German Dutch" }),
    entry("Renban", "line", "renban", { also: "consecutive" }),
    entry("Arrow", "line", "arrow", {
      fields: [number("head", "Cells in the circle", "1")],
      also: "pill",
    }),
    entry("Region sum", "line", "region-sum", { also: "equal" }),
    entry("Palindrome", "line", "palindrome"),
    entry("Between", "line", "between"),
    entry("Lockout", "line", "lockout", { fields: [DIFFERENCE] }),
    entry("Entropic", "loop", "entropic", { also: "entropy" }),
    entry("Modular", "loop", "modular", {
      fields: [number("modulus", "Modulus", "3")],
      also: "parity",
    }),
    entry("Zipper", "line", "zipper"),
    entry("Nabner", "line", "nabner"),
    entry("Double arrow", "line", "double-arrow"),
    entry("Slow thermometer", "line", "thermometer", { keys: { slow: true } }),
  ],
  "Between two cells": [
    entry("White dot", "edge", "difference", {
      fields: [number("value", "Difference", "1")],
      also: "Kropki consecutive",
    }),
    entry("Black dot", "edge", "ratio", {
      fields: [number("value", "Ratio", "2")],
      also: "Kropki double",
    }),
    entry("X", "edge", "xv", { keys: { value: 10 }, also: "XV" }),
    entry("V", "edge", "xv", { keys: { value: 5 }, also: "XV" }),
    entry("Greater than", "edge", "greater-than", { also: "inequality futoshiki less" }),
  ],
  "Sets of cells": [
    entry("Quadruple", "corner", "contains", { fields: [DIGITS], also: "quad circle" }),
    entry("Sum", "cells", "sum", {
      fields: [
        { ...VALUE, isSigned: true },
        {
          key: "weights",
          label: "Factors, in the order selected",
          kind: "numbers",
          placeholder: "All 1",
        },
      ],
      also: "weighted",
    }),
    entry("Digit list", "cells", "contains", {
      fields: [DIGITS, { key: "exact", label: "Exactly so often", kind: "switch" }],
      also: "contains",
    }),
    entry("Counting circles", "cells", "counting-circles"),
    entry("Count of digits", "cells", "count-distinct", { also: "distinct" }),
    entry("Equal sums", "groups", "equal-sums"),
    entry("Same digits", "groups", "same-digits"),
    entry("Clones", "groups", "clone"),
  ],
  "Marked cells": [
    entry("Odd", "mark", "odd", { also: "parity" }),
    entry("Even", "mark", "even", { also: "parity" }),
    entry("Minimum", "mark", "minimum"),
    entry("Maximum", "mark", "maximum", { also: "fortress" }),
    entry("Column index", "mark", "index", { keys: { of: "column" }, also: "159" }),
    entry("Row index", "mark", "index", { keys: { of: "row" } }),
    entry("Limited cell", "cells", "given", { fields: [DIGITS], also: "given pencil marks" }),
  ],
  "Outside clues": [
    entry("Little killer", "diagonal", "little-killer", { fields: [VALUE] }),
    entry("Sandwich", "margin", "sandwich", { fields: [VALUE] }),
    entry("X-sum", "margin", "x-sum", { fields: [VALUE] }),
    entry("Skyscraper", "margin", "skyscraper", { fields: [VALUE], also: "towers" }),
    entry("Numbered room", "margin", "numbered-room", { fields: [VALUE] }),
  ],
  "Whole grid": [
    entry("Anti-knight", "switch", "anti-knight", { also: "chess" }),
    entry("Anti-king", "switch", "anti-king", { also: "chess" }),
    entry("Non-consecutive", "switch", "non-consecutive"),
    entry("All dots given", "switch", "negative-kropki"),
    entry("All X and V given", "switch", "negative-xv"),
  ],
  "Your own": [
    entry("Pair rule", "loop", "pairs", {
      fields: [
        NAME,
        { key: "every", label: "Any two on the line, not only neighbours", kind: "switch" },
        { key: "allowed", label: "Allowed pairs", kind: "pairs", isRequired: true, isKept: true },
      ],
      about: "A line whose neighbouring digits are among the pairs that you tick.",
      also: "custom binary",
    }),
    entry("Pattern", "line", "pattern", {
      fields: [
        {
          key: "regex",
          label: "Pattern",
          kind: "text",
          placeholder: "1.*[89]",
          isRequired: true,
          isKept: true,
        },
        NAME,
      ],
      about:
        "A line whose digits match a pattern. A dot is any digit, and [89] an 8 or a 9; * repeats what is before it; | parts choices. A is 10.",
      also: "custom regex regular expression",
    }),
    entry("Either of these", "either", "any-of", {
      fields: [NAME],
      about: "At least one of some clues holds.",
      also: "custom or any choice",
    }),
  ],
};

export const POINTERS: Pointer[] = [
  { label: "Killer cage", pane: "Cages", also: "sum" },
  { label: "Extra house", pane: "Houses", also: "region different" },
  { label: "Jigsaw regions", pane: "Regions", also: "irregular" },
  { label: "Diagonals and windows", pane: "Grid", also: "windoku hyper" },
  { label: "Overlapping grids", pane: "Overlap", also: "samurai twin" },
];
