import type { RuleOf, RuleView } from "./view";

export const house: RuleView<RuleOf<"house">> = {
  noun: "extra house",
  words: () => "No digit repeats in a shaded house.",
  spoken: (_, number) => `extra house ${number}`,
  shadesCells: true,
};
