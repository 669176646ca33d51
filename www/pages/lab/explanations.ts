// Every option of every switch, with a line that says what it does in each problem.
import type { Choices } from "lexidoku-lab-wasm";
import type { Family } from "./topic";

type SwitchName = keyof Choices;

/** A title, what it does in general, and where a problem has its own words for it, those. */
type Option = [title: string, line: string, own?: Partial<Record<Family, string>>];

export const SWITCHES: Record<SwitchName, { title: string; options: Record<string, Option> }> = {
  variableOrder: {
    title: "What to decide next",
    options: {
      fixed: [
        "Fixed order",
        "Carry on from the end of the path.",
        { digits: "The next empty cell, row by row.", colours: "The next vertex by number." },
      ],
      "most-constrained": [
        "Most constrained",
        "Whatever has the fewest options left, so that a mistake shows early.",
      ],
      "most-constraining": [
        "Most constraining",
        "Whatever touches the most that is still undecided.",
      ],
      random: ["Random", "Anything undecided, drawn by the seed."],
    },
  },
  valueOrder: {
    title: "What to try first",
    options: {
      smallest: [
        "Smallest",
        "The options in their plain order.",
        { maze: "Up, left, right, then down." },
      ],
      "least-constraining": [
        "Least constraining",
        "The option that takes the fewest from the others.",
        {
          edges: "The neighbour with the fewest ways on, before it is cut off.",
          tour: "Warnsdorff's rule: the square with the fewest ways on.",
          maze: "The move that seems to lead nearest to the exit.",
        },
      ],
      random: ["Random", "The options shuffled by the seed."],
    },
  },
  propagation: {
    title: "Propagation",
    options: {
      none: ["None", "Only check each choice against the earlier ones."],
      "forward-checking": [
        "Forward checking",
        "Cross out what a choice rules out, and turn back once something has no option left.",
        {
          edges: "Degree pruning: turn back once a vertex has too few edges left.",
          tour: "Turn back once a square has too few ways in and out.",
          maze: "Skip cells that have failed before, or lie too far off even with no walls.",
        },
      ],
      "naked-singles": [
        "Naked singles",
        "Forward checking, and whatever has one option left takes it at once.",
        {
          edges: "Forced edges: also take each edge that a vertex cannot do without.",
          tour: "Also take each move that a square cannot do without.",
        },
      ],
      "arc-consistency": [
        "Arc consistency",
        "Also cross out each option that some rule could not live with.",
        {
          edges: "Connectivity: also turn back once the rest falls apart, or hangs on one vertex.",
          tour: "Also turn back once the squares that are left fall apart.",
          maze: "Also skip cells from which the exit cannot be reached in time.",
        },
      ],
      "path-consistency": [
        "Path consistency",
        "Also cross out pairs of options that leave some third with none. Strong, but slow.",
      ],
    },
  },
  symmetry: {
    title: "Symmetry breaking",
    options: {
      off: ["Off", "Visit every solution, even those that mirror another."],
      on: [
        "On",
        "Visit each path in one direction only, and count it twice.",
        {
          digits: "Unused digits are alike, so try one of them and count for all.",
          colours: "Unused colours are alike, so try one of them and count for all.",
        },
      ],
    },
  },
  restarts: {
    title: "Restarts",
    options: {
      off: ["Off", "Keep to one tree, however unlucky its first choices."],
      on: ["On", "After many dead ends start afresh, with ties broken anew by the seed."],
    },
  },
  shortcuts: {
    title: "Shortcuts",
    options: {
      off: ["Off", "Leave all the work to the search."],
      on: [
        "On",
        "Do not search where it is known that there is no solution.",
        {
          colours: "Set easy vertices aside, and guess good colourings by local search.",
          tour: "Trust the theorems, and piece a large tour together from small ones.",
        },
      ],
    },
  },
};

const PLAIN: Required<Choices> = {
  variableOrder: "fixed",
  valueOrder: "smallest",
  propagation: "none",
  symmetry: "off",
  restarts: "off",
  shortcuts: "off",
};

export const PRESET_TITLES = {
  plain: "Plain backtracking",
  forward: "Forward checking",
  ordered: "Good ordering too",
  fastest: "The fastest",
};

export type Preset = keyof typeof PRESET_TITLES;

export function presetChoices(preset: Preset, family: Family): Choices {
  if (preset === "plain") return PLAIN;
  if (preset === "fastest") return {};
  const forward = { ...PLAIN, propagation: "forward-checking" };
  if (preset === "forward") return forward;
  const hasDomains = family === "digits" || family === "colours";
  const order = hasDomains
    ? { variableOrder: "most-constrained" }
    : { valueOrder: "least-constraining" };
  return { ...forward, ...order };
}
