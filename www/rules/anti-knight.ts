import type { RuleOf, RuleView } from "./view";

export const antiKnight: RuleView<RuleOf<"anti-knight">> = {
  noun: "anti-knight rule",
  words: () => "Cells a knight’s move apart hold different digits.",
  gestures: [{ label: "Anti-knight", switchesOn: { rule: "anti-knight" } }],
};
