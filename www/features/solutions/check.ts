// "Check my output": a program's list of solutions against the right one, streamed in a worker.
import type { Checked, Progress } from "lexidoku-wasm";
import { mountDialog, onFileChosen } from "../../shared/dialog";
import { byId, onClick, part, setEnabled, setProgress, setText } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { sentence } from "../../shared/text";
import { conceals, symbolsOf } from "../../state/state";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";

/** The command line's "wrong -1" would say the word twice here. */
const faultOf = (finding: string) =>
  `Wrong at ${finding.replace("wrong -1: the", "the output says -1, but the")}`;

function render(result: Checked | "running" | undefined, isConcealed = false): void {
  const checked = result === "running" ? undefined : result;
  const [finding = "", ...expected] = checked?.message.split("\n") ?? [];
  const told = checked?.outcome === "wrong" ? faultOf(finding) : finding;
  part("check-result").className = checked?.outcome ?? "";
  setText(part("check-message"), told && sentence(told.replace(/\.$/, "")));
  setText(part("check-expected"), isConcealed ? "" : expected.join("\n"));
  setText(part("check-start"), result === "running" ? "Cancel" : "Check the text");
  part("check-progress").hidden = result !== "running";
  setProgress(part("check-progress"), undefined);
}

export function mountCheck(store: Store, engine: Promise<Engine>): void {
  const latest = new Latest();
  const [text, progress] = [byId("check-text", HTMLTextAreaElement), part("check-progress")];
  /** The text has had its verdict, and has not been edited since. */
  let isChecked = false;
  const reset = () => {
    latest.stop();
    render(undefined);
  };
  const check = (output: Blob) => {
    isChecked = true;
    render("running");
    const work = async (signal: AbortSignal) => {
      const { checker } = await engine;
      const { puzzle } = store.state.doc;
      const report = ({ fraction }: Progress) => setProgress(progress, fraction);
      const symbols = symbolsOf(store.state);
      const checked = await checker.run("checkOutput", [puzzle, output, symbols], signal, report);
      render(checked, conceals(store.state));
    };
    latest.run(work, (error) => render({ outcome: "unread", message: causeOf(error) }));
  };

  const prepare = () => {
    text.value = "";
    const isClassic = !store.state.doc.puzzle.rules;
    part("check-judge").hidden = !isClassic;
    part("check-variant").hidden = isClassic;
  };
  const dialog = mountDialog("check", prepare);
  store.subscribe(({ answer }) => setEnabled(part("check-open"), !answer.fault));
  dialog.addEventListener("close", reset);
  dialog.addEventListener("drop", ({ dataTransfer }) => {
    if (dataTransfer?.files[0]) check(dataTransfer.files[0]);
  });
  const edited = () => {
    isChecked = false;
    reset();
  };
  text.addEventListener("input", edited);
  // The next output takes the place of the last, unless a part of that is selected to be mended.
  dialog.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain");
    const isInText = event.target === text;
    if (!pasted || (isInText && (!isChecked || text.selectionStart < text.selectionEnd))) return;
    event.preventDefault();
    text.value = pasted;
    edited();
  });
  store.subscribe(({ output }) => {
    if (!output) return;
    store.update((state) => ({ ...state, output: undefined }));
    if (dialog.open) return;
    dialog.showModal();
    prepare();
    check(output);
  });
  onClick(part("check-start"), () => (progress.hidden ? check(new Blob([text.value])) : reset()));
  onFileChosen(part("check-choose"), byId("check-file", HTMLInputElement), check);
}
