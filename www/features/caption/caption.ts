// The words beside the puzzle: its caption, its rules, and what an import said about it.
import { focusBoard } from "../../board/board";
import { rulesInWords } from "../../rules/registry";
import { onClick, part, setText, whenAnyChanged } from "../../shared/dom";
import { sentence } from "../../shared/text";
import { clearCandidates } from "../../state/editing";
import { onDemand } from "../../state/on-demand";
import { kindOf } from "../../state/shape";
import type { State } from "../../state/state";
import type { Store } from "../../state/store";

const MARKS_NOTE = "pencil marks restrict the solutions";

function render({ doc, reading }: State): void {
  const { puzzle, title, author, description, notes } = doc;
  // A link carries marks but no notes, and the marks change the answer.
  const told = notes?.length ? notes : puzzle.candidates ? [MARKS_NOTE] : [];
  const rules = rulesInWords(puzzle.rules).join(" ");
  setText(part("sheet-title"), title ?? "");
  setText(part("sheet-author"), author ? `by ${author}` : "");
  setText(part("sheet-description"), description ?? "");
  // The setter's words may state a rule that the solver has not got, so the two are told apart.
  setText(
    part("sheet-rules"),
    description ? `Solved as a ${kindOf(puzzle.rules ?? { size: 9 })}. ${rules}` : rules,
  );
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
  const inputs = () => [store.state.doc, store.state.reading];
  store.subscribe(whenAnyChanged(inputs, () => render(store.state)));
}
