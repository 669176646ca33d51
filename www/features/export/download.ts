// The download dialog: the range and its size, progress, cancel.
import type { Puzzle } from "lexidoku-wasm";
import { mountDialog } from "../../shared/dialog";
import { byId, onClick, part, setEnabled, setProgress, setText } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { groupDigits, plural } from "../../shared/numbers";
import { save } from "../../shared/save";
import { exactTotal, offerCount } from "../../state/answer";
import { listed, type State, symbolsOf } from "../../state/state";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { Listing } from "./listing";
import { type Plan, plan } from "./plan";

type Phase =
  | { kind: "planning" }
  | { kind: "writing" | "saved"; listing: Listing }
  | { kind: "stopped"; listing: Listing; why: string };

function planOf(state: State): Plan {
  const { answer, doc } = state;
  if (answer.status === "pending") return { text: "The puzzle is not solved yet." };
  if (answer.status === "unsound") return { text: "The rules do not make a puzzle yet." };
  const text = (id: string) => byId(id, HTMLInputElement).value;
  const format = byId("download-format", HTMLSelectElement).value === "line" ? "line" : "grid";
  const total = answer.status === "none" ? 0n : exactTotal(answer);
  return plan(
    text("download-from"),
    text("download-to"),
    { puzzle: doc.puzzle, format, symbols: symbolsOf(state) },
    total,
  );
}

function statusOf(phase: Phase, { text }: Plan): string {
  if (phase.kind === "planning") return text;
  const { written, wanted } = phase.listing;
  if (phase.kind === "stopped") {
    return `${phase.why} Written: ${groupDigits(written)} of ${plural(wanted, "solution")}.`;
  }
  return phase.kind === "saved" ? `Saved ${plural(written, "solution")}.` : `${text} Writing…`;
}

function render(phase: Phase, planned: Plan): void {
  const isWriting = phase.kind === "writing";
  setText(part("download-status"), statusOf(phase, planned));
  setText(part("download-start"), isWriting ? "Cancel" : "Save the file");
  setEnabled(part("download-start"), isWriting || planned.range !== undefined);
  byId("download-choices", HTMLFieldSetElement).disabled = isWriting;
  part("download-partial").hidden = phase.kind !== "stopped" || phase.listing.written === 0n;
  part("download-progress").hidden = !isWriting;
  if (isWriting) {
    const { written, wanted } = phase.listing;
    setProgress(part("download-progress"), written ? Number(written) / Number(wanted) : undefined);
  }
}

function nameFormats({ doc: { puzzle } }: State): void {
  const [grid, line] = byId("download-format", HTMLSelectElement).options;
  if (grid) setText(grid, puzzle.rules ? "Grids" : "Grids, in the judge’s format");
  if (line) setText(line, puzzle.rules ? "A line each" : "Lines of 81 digits");
}

export function mountDownload(store: Store, engine: Promise<Engine>): void {
  const latest = new Latest();
  let phase: Phase = { kind: "planning" };
  const enter = (next: Phase) => {
    phase = next;
    if (next.kind !== "writing") latest.stop();
    if (dialog.open) render(phase, planOf(store.state));
  };
  let rangedPuzzle: Puzzle | undefined;
  const replan = () => enter({ kind: "planning" });
  const dialog = mountDialog("download", () => {
    // A range is for the puzzle that it was typed for.
    if (rangedPuzzle !== store.state.doc.puzzle) {
      for (const id of ["download-from", "download-to"]) byId(id, HTMLInputElement).value = "";
    }
    rangedPuzzle = store.state.doc.puzzle;
    nameFormats(store.state);
    replan();
    store.update((state) => offerCount(listed(state)));
  });

  const start = (listing: Listing) => {
    enter({ kind: "writing", listing });
    part("download-start").focus();
    const work = async (signal: AbortSignal) => {
      await listing.write(await engine, signal, () => enter(phase));
      save(listing.file());
      enter({ kind: "saved", listing });
    };
    latest.run(work, (error) => enter({ kind: "stopped", listing, why: causeOf(error) }));
  };

  part("download-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const { range } = planOf(store.state);
    if (phase.kind === "writing") enter({ ...phase, kind: "stopped", why: "Cancelled." });
    else if (range) start(new Listing(range));
  });
  part("download-form").addEventListener("input", replan);
  onClick(part("download-partial"), () => phase.kind === "stopped" && save(phase.listing.file()));
  dialog.addEventListener("close", replan);
  store.subscribe(() => enter(phase));
}
