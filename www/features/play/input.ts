// The player's keys, keypad and tools, which stand in for the editor's.
import type { Move } from "lexidoku-wasm";
import { focusBoard } from "../../board/board";
import { fillKeypad, padKey } from "../../board/keypad";
import { digitOf, isPoint, letterOf, letterValue, moveOf } from "../../board/keys";
import { button } from "../../shared/controls";
import { create, part, setAttribute, setEnabled } from "../../shared/dom";
import type { State } from "../../state/state";
import * as moves from "./moves";
import { isBlank } from "./position";
import type { Change, Play, Stores } from "./state";

/** Where Shift is the way to type a digit, as on AZERTY, it cannot also ask for a mark. */
const asksForMark = ({ shiftKey, key }: KeyboardEvent) => shiftKey && !/^\d$/.test(key);

function shortcut(event: KeyboardEvent): Change | undefined {
  const letter = letterOf(event);
  if (letter === "z") return event.shiftKey ? moves.redo : moves.undo;
  return letter === "y" ? moves.redo : undefined;
}

function cellChange(event: KeyboardEvent, state: State): Change | undefined {
  const [digit, value] = [digitOf(event), letterValue(letterOf(event), state)];
  if (digit !== undefined) return moves.typeDigit(state, digit, asksForMark(event));
  if (value) return moves.put(state.cursor, value, event.shiftKey);
  const erases = isPoint(event) || event.key === "Backspace" || event.key === "Delete";
  return erases ? moves.erase(state.cursor) : undefined;
}

function command(event: KeyboardEvent, onBoard: boolean, play: Play): Change | undefined {
  const { key } = event;
  if (key === "?" || letterOf(event) === "h") return event.repeat ? undefined : moves.hintFurther;
  if (key === "Escape" && play.card) return moves.closeCard;
  if (!onBoard || (key !== " " && key !== "Enter")) return undefined;
  if (play.waiting) return moves.endNumber;
  return key === " " ? moves.togglePencil : moves.endNumber;
}

const ARROWS: Record<string, Move> = { ArrowLeft: "previous", ArrowRight: "next" };

function walkChange(event: KeyboardEvent, onBoard: boolean): Change | undefined {
  const move = moveOf(event, onBoard) ?? (onBoard ? undefined : ARROWS[event.key]);
  return move && moves.walk(move);
}

/** Leaves the page only the keys that move the cursor, so that none can reach the givens. */
export function takeKey({ page, play }: Stores, event: KeyboardEvent, onBoard: boolean): boolean {
  const isShortcut = event.ctrlKey || event.metaKey;
  const isWalking = play.state.card?.kind === "walk";
  const edit = isShortcut || isWalking ? undefined : cellChange(event, page.state);
  const walk = isWalking ? walkChange(event, onBoard) : undefined;
  const change = isShortcut
    ? shortcut(event)
    : (edit ?? walk ?? command(event, onBoard, play.state));
  if (!change) return !/^(Arrow|Home|End)/.test(event.key);
  event.preventDefault();
  play.update(change);
  if (edit) focusBoard();
  return true;
}

function createKeypad({ page, play }: Stores): HTMLElement {
  const keypad = create("div", { id: "play-keypad", class: "keypad", role: "group" });
  keypad.ariaLabel = "Keypad";
  const pencil = padKey("Pencil", () => play.update(moves.togglePencil), { class: "wide" });
  pencil.title = "Key: Space";
  fillKeypad(page, keypad, (value) => play.update(moves.put(page.state.cursor, value, false)), [
    pencil,
    padKey("⌫", () => play.update(moves.erase(page.state.cursor)), { "aria-label": "Erase" }),
  ]);
  play.subscribe((state) => {
    setAttribute(pencil, "aria-pressed", `${state.pencil}`);
    keypad.classList.toggle("pencil", state.pencil);
    for (const key of keypad.querySelectorAll("button")) setEnabled(key, moves.canMove(state));
  });
  return keypad;
}

function createTools({ play }: Stores): HTMLElement {
  const tool = (label: string, change: Change, isOfUse: (state: Play) => unknown) => {
    const element = button(label, () => play.update(change), { class: "plain" });
    play.subscribe((state) => setEnabled(element, moves.canMove(state) && !!isOfUse(state)));
    return element;
  };
  return create(
    "div",
    { id: "play-tools", class: "row", role: "group", "aria-label": "Edit the game" },
    tool("Undo", moves.undo, ({ game }) => game?.past.length),
    tool("Redo", moves.redo, ({ game }) => game?.future.length),
    tool("Start over", moves.startOver, ({ game }) => game && !isBlank(game.position)),
    tool("Fill in marks", moves.ask("fill"), () => true),
  );
}

export function mountInput(stores: Stores): void {
  const [keypad, tools] = [createKeypad(stores), createTools(stores)];
  part("keypad").after(keypad);
  part("edit-tools").after(tools);
}
