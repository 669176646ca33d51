// What the board is to show: the player's position or a walkthrough's, and what is pointed out in it.
import type { Choice, Role, Step } from "lexidoku-wasm";
import type { Game } from "./game";
import { groupsIn } from "./groups";
import { hintedPosition } from "./moves";
import { blankPosition, type Position, takeStep, updateMarks } from "./position";
import type { Card, Play } from "./state";

export interface Scene {
  position: Position;
  /** The cells to look at. */
  lit?: number[];
  wrong?: number[];
  step?: Step;
}

export type Part = Role | "place" | "remove";

/** Each has a shape of its own on the board, and these words in the key and for a screen reader. */
const PARTS: Record<Part, string> = {
  place: "goes here",
  remove: "ruled out",
  pattern: "in the pattern",
  fin: "fin, tip or way out",
  on: "true in the chain",
  off: "false in the chain",
};

const COLOURS: Partial<typeof PARTS> = { on: "first colour", off: "second colour" };

export const wordsFor = (part: Part, { technique }: Step) =>
  (technique === "colouring" && COLOURS[part]) || PARTS[part];

/** The candidates that a step speaks of. What it does to one comes before its role. */
export function partsOf({ place, remove, marked }: Step): [Choice, Part][] {
  const as = (part: Part) => (choice: Choice) => [choice, part] as [Choice, Part];
  const parts = [...marked, ...remove.map(as("remove")), ...place.map(as("place"))];
  return [...new Map(parts.map((one) => [`${one[0].cell}/${one[0].digit}`, one])).values()];
}

function walkScene({ walk, at }: Card & { kind: "walk" }, { puzzle }: Game): Scene {
  const start = { ...blankPosition(puzzle), marks: walk.marks };
  const position = walk.steps.slice(0, at).reduce(takeStep, start);
  return { position: updateMarks(position, [], groupsIn(puzzle)), step: walk.steps[at] };
}

export function sceneOf(game: Game, { card }: Play): Scene {
  const { position } = game;
  switch (card?.kind) {
    case "walk":
      return walkScene(card, game);
    case "slip":
      return { position, lit: card.mistake.look.cells };
    case "mistakes":
      return { position, wrong: card.mistakes.flatMap(({ cells }) => cells) };
    case "hint":
      if (card.stage !== "step") return { position, lit: card.step.look.cells };
      return { position: hintedPosition(position, card), step: card.step };
    default:
      return { position };
  }
}
