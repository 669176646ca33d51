// The dialog with links that open the puzzle in other programs.
import type { Exported, Program } from "lexidoku-wasm";
import { html, nothing, render } from "lit-html";
import { copyText } from "../../shared/clipboard";
import { addDialog } from "../../shared/dialog";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { button } from "../../shared/templates";
import { sentence } from "../../shared/text";
import { captionOf } from "../../state/state";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";

const PROGRAMS: { program: Program; name: string; use: string }[] = [
  { program: "sudokupad", name: "SudokuPad", use: "for others to play" },
  { program: "f-puzzles", name: "f-puzzles", use: "to go on setting" },
  { program: "iss", name: "Interactive Sudoku Solver", use: "for a second opinion" },
];

/** Gives the function that opens it. */
export function createDialog(store: Store, { exporter }: Engine): () => void {
  const dialog = addDialog("elsewhere");
  const work = new Latest();
  const exported = new Map<Program, Exported>();

  function entry({ program, name, use }: (typeof PROGRAMS)[number]) {
    const { link, note } = exported.get(program) ?? {};
    const copy = () =>
      copyText(link ?? "").then(
        () => show(`The link to ${name} is copied.`),
        () => show("The browser refused to copy the link."),
      );
    // The program's own spelling starts a refusal.
    const remark = note && (link ? sentence(note) : `${note}.`);
    return html`<li>
      <p><b>${name}</b>, ${use}</p>
      <p class=${link ? "quiet small" : "fault small"} ?hidden=${!remark}>${remark}</p>
      <div class="row" ?hidden=${!link}>
        ${button("Copy the link", copy, { icon: "link", label: `Copy the link to ${name}` })}
        <a href=${link ?? nothing} target="_blank" rel="noreferrer" aria-label="Open in ${name}">Open</a>
      </div>
    </li>`;
  }

  function show(status: string): void {
    const content = html`<h2 id="elsewhere-heading">Open it elsewhere</h2>
      <p class="quiet small">Each link holds the whole puzzle, and not its solution.</p>
      <ul>${PROGRAMS.map(entry)}</ul>
      <div class="row">
        ${button("Close", () => dialog.close())}
        <p class="quiet" aria-live="polite">${status}</p>
      </div>`;
    render(content, dialog);
  }

  async function write(signal: AbortSignal): Promise<void> {
    const { doc } = store.state;
    for (const { program } of PROGRAMS) {
      const made = await exporter.run("linkFor", [program, doc.puzzle, captionOf(doc)], signal);
      exported.set(program, made);
    }
    show("");
  }

  dialog.addEventListener("close", () => work.stop());
  return () => {
    exported.clear();
    show("Writing the links…");
    dialog.showModal();
    work.run(write, (error) => show(`No links were written. ${causeOf(error)}`));
  };
}
