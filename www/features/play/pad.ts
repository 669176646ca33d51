// The player's keypad and tools, which stand in for the editor's.
import { html, render } from "lit-html";
import { fillKeypad, leaveFocus } from "../../board/keypad";
import { create, part, setAttribute, setEnabled, whenAnyChanged } from "../../shared/dom";
import { button } from "../../shared/templates";
import { capitalised } from "../../shared/text";
import { symbolOf } from "../../state/notation";
import { shapeOf } from "../../state/shape";
import type { Game } from "./game";
import { TOOL_KEYS } from "./keys";
import * as moves from "./moves";
import { COLOURS } from "./palette";
import { follow, type Stores, type Tool } from "./state";

const ICONS: Record<Tool, string> = {
  digit: "edit",
  centre: "centre",
  corner: "corner",
  colour: "colour",
};

/** How many more of a digit a full grid has. Grids that overlap in parts of boxes have no fixed number. */
function remaining({ puzzle, position }: Game, digit: number): number | undefined {
  const { cells, size, grids, box: [rows, columns] = [size, size] } = shapeOf(puzzle);
  if (grids.some(([top, left]) => top % rows || left % columns)) return undefined;
  const placed = cells.filter((cell) => (puzzle.givens[cell] || position.entries[cell]) === digit);
  return Math.max(0, cells.length / size - placed.length);
}

function createKeypad(stores: Stores): HTMLElement {
  const { page, play } = stores;
  const keypad = create("div", { id: "play-keypad", class: "keypad", role: "group" });
  keypad.ariaLabel = "Keypad";
  fillKeypad(page, keypad, (value) => play.update(moves.put(page.state.cursor, value)));
  const dress = () => {
    const { game, tool } = play.state;
    keypad.dataset.tool = tool;
    for (const [at, key] of keypad.querySelectorAll("button").entries()) {
      const colour = tool === "colour" ? COLOURS[at] : undefined;
      const left = game && tool !== "colour" ? remaining(game, at + 1) : undefined;
      setEnabled(key, moves.canMove(play.state) && (tool !== "colour" || colour !== undefined));
      setAttribute(key, "class", colour && `coloured ${colour}`);
      setAttribute(
        key,
        "aria-label",
        symbolOf(at + 1, page.state.letters) + (colour ? `, ${colour}` : ""),
      );
      setAttribute(key, "data-left", left?.toString());
      setAttribute(key, "title", left === undefined ? undefined : `${left} left`);
    }
  };
  const inputs = () => {
    const { game, tool } = play.state;
    return [game, tool, moves.canMove(play.state), keypad.firstChild];
  };
  follow(stores, whenAnyChanged(inputs, dress));
  return keypad;
}

function createTools({ page, play }: Stores): HTMLElement {
  const tools = create("div", { id: "play-tools", class: "tools", role: "group" });
  tools.ariaLabel = "Edit the game";
  play.subscribe((state) => {
    const { game, tool } = state;
    const act = (label: string, icon: string, run: () => void, isOfUse: unknown = true) =>
      button(label, run, {
        class: "tool",
        icon,
        enabled: moves.canMove(state) && Boolean(isOfUse),
      });
    const choice = ([key, own]: [string, Tool]) =>
      button(capitalised(own), () => play.update(moves.takeTool(own)), {
        class: "tool",
        icon: ICONS[own],
        title: `Key: ${key.toUpperCase()}`,
        pressed: own === tool,
      });
    const template = html`${Object.entries(TOOL_KEYS).map(choice)}
      ${act("Erase", "erase", () => play.update(moves.erase(page.state.cursor)))}
      ${act("Undo", "undo", () => play.update(moves.undo), game?.past.length ?? 0)}
      ${act("Redo", "redo", () => play.update(moves.redo), game?.future.length ?? 0)}`;
    render(template, tools);
  });
  return leaveFocus(tools);
}

export function mountPad(stores: Stores): void {
  part("keypad").after(createKeypad(stores));
  part("edit-tools").after(createTools(stores));
}
