import { lineThrough, type RuleOf, type RuleView } from "./view";

const advice = "Start at the bulb.";

export const thermometer: RuleView<RuleOf<"thermometer">> = {
  noun: "thermometer",
  words: ({ slow }) =>
    slow
      ? "Along a dotted thermometer, digits rise from the bulb or stay the same."
      : "Along a thermometer, digits rise from the bulb.",
  spoken: ({ cells, slow }, number, place) =>
    `${slow ? "slow " : ""}thermometer ${number}, ` +
    (place === 0 ? "bulb" : `cell ${place + 1} of ${cells.length}`),
  marks: ({ cells, slow }) => [
    { path: lineThrough(cells.slice(0, 1)), width: 0.78 },
    { path: lineThrough(cells), width: 0.28, dashes: slow ? [0, 0.333] : undefined },
  ],
  isFaint: true,
  gestures: [
    { label: "Thermometer", advice, alongLine: (cells) => ({ rule: "thermometer", cells }) },
    {
      label: "Slow thermometer",
      advice,
      alongLine: (cells) => ({ rule: "thermometer", cells, slow: true }),
    },
  ],
};
