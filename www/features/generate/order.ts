// From the form's choices to an order for the generator, and from its puzzle to a document.

import type { Order, Puzzle, Rules } from "lexidoku-wasm";
import { randomBelow } from "../../shared/numbers";
import { capitalised } from "../../shared/text";
import { kindOf } from "../../state/shape";
import type { PuzzleDocument } from "../../state/state";
import { GENERATED } from "../../state/title";

export const DIFFICULTIES = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  "": "Any",
};

export const SYMMETRIES = {
  none: "None",
  "half-turn": "Half turn",
  "quarter-turn": "Quarter turn",
  "left-right": "Left and right",
  "top-bottom": "Top and bottom",
  "both-mirrors": "Both mirrors",
  diagonal: "Diagonal",
  "anti-diagonal": "Anti-diagonal",
  full: "Full",
};

export const KINDS = {
  plain: "Classic",
  jigsaw: "Jigsaw",
  diagonal: "Diagonal",
  board: "Rules on the board",
};

/** The variants whose clues the generator invents, or that it can add. */
export const VARIANTS = {
  killer: "Killer",
  thermometer: "Thermometers",
  arrow: "Arrows",
  whisper: "Whispers",
  kropki: "Kropki dots",
  "anti-knight": "Anti-knight",
  "anti-king": "Anti-king",
};

export const SIZES = Array.from({ length: 13 }, (_, index) => index + 4);

/** `variants` has their names with spaces between. */
export type Choices = Record<
  "difficulty" | "symmetry" | "kind" | "variants" | "size" | "seed",
  string
>;

export const variantsIn = ({ variants }: Choices) => variants.split(" ").filter(Boolean);

export const USUAL_CHOICES: Readonly<Choices> = {
  difficulty: "easy",
  symmetry: "half-turn",
  kind: "plain",
  variants: "",
  size: "9",
  seed: "",
};

const SEEDS = 2n ** 64n;
/** Short enough to copy from a printed sheet. */
const DRAWN_SEEDS = 1_000_000_000n;

export const SEED_RULE = `A seed is a whole number from 0 to ${SEEDS - 1n}.`;

/** The seed typed, a random one for a blank, and none for anything else. */
export function seedOf(text: string): bigint | undefined {
  const digits = text.normalize("NFKC").trim();
  if (!digits) return randomBelow(DRAWN_SEEDS);
  if (!/^(\d+|\d{1,3}([, ]\d{3})+)$/.test(digits)) return undefined;
  const seed = BigInt(digits.replace(/\D/g, ""));
  return seed < SEEDS ? seed : undefined;
}

export function orderOf(choices: Choices, seed: bigint, onBoard: Rules = { size: 9 }): Order {
  const { kind, size, difficulty, symmetry } = choices;
  return {
    rules: kind === "board" ? onBoard : { size: Number(size), diagonals: kind === "diagonal" },
    jigsaw: kind === "jigsaw",
    variants: variantsIn(choices),
    difficulty: difficulty || undefined,
    symmetry,
    seed,
  };
}

/** The notes hold all that it takes to make the puzzle again. */
export function documentOf(puzzle: Puzzle, order: Order, difficulty = "solved"): PuzzleDocument {
  const kind = puzzle.rules ? kindOf(puzzle.rules) : "sudoku";
  const symmetry = order.symmetry === "none" ? "no" : order.symmetry;
  const asked = order.difficulty ? "" : "any difficulty and ";
  return {
    puzzle,
    title: `${capitalised(difficulty)} ${kind}`,
    notes: [`${GENERATED} ${order.seed}, with ${asked}${symmetry} symmetry`],
  };
}
