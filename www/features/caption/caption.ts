// The words beside the puzzle: its caption, its rules, and what an import said about it.
import { html, nothing, render } from "lit-html";
import { focusBoard } from "../../board/board";
import { rulesInWords } from "../../rules/sentences";
import { viewsOf } from "../../rules/views";
import { onClick, part, setText, whenAnyChanged } from "../../shared/dom";
import { sentence } from "../../shared/text";
import { clearCandidates } from "../../state/editing";
import { onDemand } from "../../state/on-demand";
import { kindOf } from "../../state/shape";
import type { State } from "../../state/state";
import type { Store } from "../../state/store";

const MARKS_NOTE = "pencil marks restrict the solutions";

/** A sentence past this many characters, as a choice among many rules has, is folded. */
const FOLD_FROM = 240;

function item(words: string) {
  if (words.length < FOLD_FROM) return html`<li>${words}</li>`;
  const cut = words.lastIndexOf(" ", FOLD_FROM / 2) + 1;
  return html`<li><details><summary>${words.slice(0, cut)}…</summary>${words.slice(cut)}</details></li>`;
}

function show({ doc, reading }: State): void {
  const { puzzle, title, author, description, notes } = doc;
  // A link carries marks but no notes, and the marks change the answer.
  const told = notes?.length ? notes : puzzle.candidates ? [MARKS_NOTE] : [];
  const rules = rulesInWords(puzzle.rules, viewsOf(puzzle.rules)).map(item);
  setText(part("sheet-title"), title ?? "");
  setText(part("sheet-author"), author ? `by ${author}` : "");
  setText(part("sheet-description"), description ?? "");
  // The setter's words may state a rule that the solver has not got, so the two are told apart.
  const lead = html`<p>Solved as a ${kindOf(puzzle.rules ?? { size: 9 })}.</p>`;
  const list = html`<ul aria-label="Rules in force">${rules}</ul>`;
  render([description ? lead : nothing, rules.length > 0 ? list : nothing], part("sheet-rules"));
  part("sheet-rules").classList.toggle("aside", Boolean(description));
  setText(part("sheet-notes"), reading ? "Reading…" : told.map(sentence).join(" "));
  part("clear-marks").hidden = !puzzle.candidates;
}

export function mountCaption(store: Store): void {
  onClick(part("clear-marks"), () => {
    store.update(clearCandidates);
    focusBoard();
  });
  const load = async () => (await import("./dialog")).createDialog(store);
  onClick(part("caption-open"), onDemand(store, "The dialog", load));
  const inputs = () => {
    const { doc, reading } = store.state;
    return [doc, reading, viewsOf(doc.puzzle.rules)];
  };
  store.subscribe(whenAnyChanged(inputs, () => show(store.state)));
}
