// The pane for killer cages: select cells, type their sum, and go on to the next cells.
import { padKey } from "../../board/keypad";
import { create, part } from "../../shared/dom";
import { plural } from "../../shared/numbers";
import { cellOf, type Spot } from "../../state/shape";
import { type Group, GroupsPane, NEW } from "./groups";
import type { EditorContext } from "./pane";
import { boardOf, type Plan } from "./plan";

/** Why `text` cannot be the sum of `count` different digits, if it cannot. */
function sumFault(text: string, count: number, size: number): string | undefined {
  const cells = plural(count, "cell");
  if (count > size) return `A cage has at most ${size} cells, not ${count}. Deselect some.`;
  if (!text) return `Type the sum of the ${cells} selected, or press Deselect.`;
  const least = (count * (count + 1)) / 2;
  const most = count * (size + 1) - least;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return undefined;
  const sums = least === most ? `${least}` : `a whole number from ${least} to ${most}`;
  return `The sum of ${cells} must be ${sums}. Correct it, or erase it to add cells.`;
}

export class CagesPane extends GroupsPane {
  readonly advice =
    "Press or drag to select cells, type their sum, and go on to the next cage. Press a cage to change it.";
  readonly #sum = create("input", {
    type: "text",
    id: "cage-sum",
    // A touch screen has the pane's own keys, since its keyboard would cover the board.
    inputmode: matchMedia("(hover: none)").matches ? "none" : "numeric",
    autocomplete: "off",
    placeholder: "Sum",
    "aria-label": "Sum",
    "aria-describedby": "rules-message",
  });

  /** Whether the sum was typed for the selected cells: not before them, and not a saved cage's own. */
  #isTyped = false;
  /** Whether the next digit joins the sum. It replaces one that was saved, refused or for other cells. */
  #isTyping = false;
  /** Where the cursor was at the latest digit typed on the board. */
  #typedAt: number | undefined;

  constructor(context: EditorContext) {
    super(context, "cage");
    this.#sum.addEventListener("focus", () => this.#sum.select());
    this.#sum.addEventListener("input", () => this.#noteTyping());
    const keys = [..."1234567890"].map((digit) => padKey(digit, () => this.#typeDigit(digit)));
    const erase = padKey("⌫", () => this.#backspace(), { "aria-label": "Backspace" });
    const label = {
      id: "sum-keys",
      "data-repeats": "",
      role: "group",
      "aria-label": "Keys for the sum",
    };
    this.valueControls = { field: this.#sum, keys: create("div", label, ...keys, erase) };
  }

  protected groupsIn(plan: Plan): Group[] {
    return plan.cages;
  }

  protected withGroups(plan: Plan, groups: Group[]): Plan {
    return { ...plan, cages: groups.map(({ sum = 0, cells }) => ({ sum, cells })) };
  }

  protected groupOf(cells: Spot[]): Group | undefined {
    const group = { cells, sum: Number(this.#text) };
    const saved = this.context.plan().cages[this.index];
    const isAsSaved = saved?.sum === group.sum && saved.cells.length === cells.length;
    // A file's cage may be impossible, and one that was only looked at must not hold the editor up.
    const fault = !isAsSaved && sumFault(this.#text, cells.length, this.context.plan().size);
    if (!fault) return group;
    this.#isTyping = false;
    this.#sum.setAttribute("aria-invalid", "true");
    if (!part("board").contains(document.activeElement)) {
      this.#sum.focus();
      this.#sum.select();
    }
    this.context.refuse(fault);
    return undefined;
  }

  protected endsBefore(cell: number): boolean {
    const selected = this.context.selected();
    return this.#isTyped && this.#text !== "" && selected.length > 0 && !selected.includes(cell);
  }

  protected override groupAt(cell: number): number {
    const plan = this.context.plan();
    const board = boardOf(plan);
    return plan.cages.findLastIndex(({ cells }) => cells.some((at) => cellOf(board, at) === cell));
  }

  protected override get hasWork(): boolean {
    return super.hasWork || (this.context.selected().length > 0 && this.#text !== "");
  }

  /** The focus stays on the board while a sum is typed there, so that the arrows still move. */
  protected override takeKey(key: string, cell: number): boolean {
    const hasSelection = this.context.selected().length > 0;
    if (/^\d$/.test(key)) {
      // With nothing selected, or on another cell after a sum, it is meant for the cursor's cell.
      if (!hasSelection || (this.endsBefore(cell) && cell !== this.#typedAt && !this.#isRefused)) {
        this.brush.begin(cell);
        this.brush.end();
        if (!this.context.selected().includes(cell)) return true;
      }
      this.#typeDigit(key);
      this.#typedAt = cell;
    } else if (key === "Backspace" && (this.#isTyped || this.index === NEW)) this.#backspace();
    else if (key === "Escape" && hasSelection && !this.#text) this.open(NEW);
    else return super.takeKey(key, cell);
    return true;
  }

  protected override select(cells: number[]): void {
    super.select(cells);
    this.#isTyping = false;
  }

  protected override open(index: number): void {
    super.open(index);
    this.#sum.value = `${this.context.plan().cages[index]?.sum ?? ""}`;
    this.#sum.removeAttribute("aria-invalid");
    this.#isTyped = false;
  }

  get #text(): string {
    return this.#sum.value.normalize("NFKC").trim();
  }

  get #isRefused(): boolean {
    return this.#sum.hasAttribute("aria-invalid");
  }

  #typeDigit(digit: string): void {
    this.#sum.value = `${this.#isTyping ? this.#text : ""}${digit}`;
    this.#noteTyping();
  }

  #backspace(): void {
    this.#sum.value = this.#text.slice(0, -1);
    this.#noteTyping();
  }

  #noteTyping(): void {
    const count = this.context.selected().length;
    this.#isTyped = count > 0;
    this.#isTyping = true;
    this.#sum.removeAttribute("aria-invalid");
    const sum = this.#text && `, sum ${this.#text}`;
    if (count > 0) this.context.say(`${plural(count, "cell")} selected${sum}.`);
  }
}
