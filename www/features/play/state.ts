// All that the mode knows beyond the page's own state.
import type { Mistake, Rated, Step, Walk } from "lexidoku-wasm";
import type { Store, Update } from "../../state/store";
import type { Game } from "./game";

export type Question = "hint" | "check" | "fill" | "walk";

/** What the panel is telling the player. */
export type Card =
  | { kind: "asking"; question: Question }
  | { kind: "note"; text: string; isFault?: boolean }
  | { kind: "slip"; mistake: Mistake }
  | { kind: "mistakes"; mistakes: Mistake[] }
  | {
      kind: "hint";
      step: Step;
      candidates: number[];
      /** The marks that the givens alone allow. */
      allowed: number[];
      stage: "where" | "technique" | "step";
    }
  | { kind: "walk"; walk: Walk; at: number };

/** What a digit's key puts in the selected cells. */
export type Tool = "digit" | "centre" | "corner" | "colour";

export interface Play {
  /** None while the mode is off, the board is empty or the rules are unsound. */
  game?: Game;
  /** Once it is worked out. False where that was stopped, and "none" where every cell is given. */
  rating?: Rated | "none" | false;
  /** The player asked which technique the rating goes by. */
  namesTechnique?: boolean;
  /** Whether a full grid is a solution. */
  outcome?: "solved" | "wrong";
  card?: Card;
  tool: Tool;
  /** The cells that are selected together with the cursor's, which is among them. */
  selection?: number[];
  isPaused?: boolean;
  /** The first digit of a number that may have two. */
  waiting?: { cell: number; tens: number; tool: Tool; before: Game };
  /** The links of the games that the browser has refused to store. */
  unsaved: string[];
}

export type Change = Update<Play>;

export interface Stores {
  page: Store;
  play: Store<Play>;
}

/** Calls `listener` now and after every change of either state. */
export function follow({ page, play }: Stores, listener: () => void): void {
  page.subscribe(listener);
  play.subscribe(listener);
}
