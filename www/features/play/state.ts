// All that the mode knows beyond the page's own state.
import type { Mistake, Step, Walk } from "lexidoku-wasm";
import type { Store, Update } from "../../state/store";
import type { Game } from "./game";
import type { Groups } from "./position";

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

export interface Play {
  /** None while the mode is off, the board is empty or the rules are unsound. */
  game?: Game;
  groups?: Groups;
  /** In words, once it is worked out. False where that was stopped. */
  rating?: string | false;
  /** Whether a full grid is a solution. */
  outcome?: "solved" | "wrong";
  card?: Card;
  pencil: boolean;
  /** The first digit of a number that may have two. */
  waiting?: { cell: number; tens: number; isShifted: boolean; before: Game };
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

/** Calls `act` only when one of the picked values is new. */
export function whenAnyChanged(pick: () => unknown[], act: () => void): () => void {
  let last: unknown[] | undefined;
  return () => {
    const picked = pick();
    if (picked.every((value, at) => last && value === last[at])) return;
    last = picked;
    act();
  };
}
