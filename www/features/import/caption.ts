// What an import said about the puzzle: its title and notes, and its pencil marks.
import { focusBoard } from "../../board/board";
import { rulesInWords } from "../../rules/registry";
import { onClick, part, setText } from "../../shared/dom";
import { sentence } from "../../shared/text";
import { clearCandidates } from "../../state/editing";
import type { Store } from "../../state/store";

const MARKS_NOTE = "pencil marks restrict the solutions";

export function mountCaption(store: Store): void {
  onClick(part("clear-marks"), () => {
    store.update(clearCandidates);
    focusBoard();
  });
  onClick(part("print"), () => print());
  store.subscribe(({ doc: { puzzle, title, notes }, reading }) => {
    // A link carries marks but no notes, and the marks change the answer.
    const told = notes?.length ? notes : puzzle.candidates ? [MARKS_NOTE] : [];
    setText(part("sheet-title"), title ?? "");
    setText(part("sheet-rules"), rulesInWords(puzzle.rules).join(" "));
    setText(part("sheet-notes"), reading ? "Reading…" : told.map(sentence).join(" "));
    part("clear-marks").hidden = !puzzle.candidates;
  });
}
