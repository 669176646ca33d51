// The list of recent puzzles: those of other tabs, open or closed, and typed ones since replaced.
import { html, render } from "lit-html";
import { focusBoard, showVerdict } from "../../board/board";
import { attempt } from "../../shared/attempt";
import { addDialog } from "../../shared/dialog";
import { plural } from "../../shared/numbers";
import { button } from "../../shared/templates";
import { currentPosition } from "../../state/answer";
import { load } from "../../state/editing";
import { symbolOf } from "../../state/notation";
import { kindOf } from "../../state/shape";
import type { State } from "../../state/state";
import { keyOf, RECENT_PREFIX } from "../../state/storage/recent";
import { deserialise } from "../../state/storage/saved";
import type { Store, Update } from "../../state/store";

const PREVIEW_CELLS = 81;
const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

interface Recent {
  state: State;
  time: number;
  /** Every key that holds this puzzle. */
  keys: string[];
}

/** Each puzzle once, the latest first. A damaged entry costs no other. */
function readRecent(): Map<string, Recent> {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const entries = keys
    .filter((key) => key.startsWith(RECENT_PREFIX))
    .flatMap((key) => {
      const saved = attempt(() => deserialise(localStorage.getItem(key) ?? ""));
      return saved ? { key, state: saved.state, time: Number(saved.time) || 0 } : [];
    })
    .sort((one, other) => other.time - one.time);
  const recent = new Map<string, Recent>();
  for (const { key, state, time } of entries) {
    const puzzle = keyOf(state.doc.puzzle);
    const listed = recent.get(puzzle) ?? { state, time, keys: [] };
    listed.keys.push(key);
    recent.set(puzzle, listed);
  }
  return recent;
}

/** The answer stays out of sight if it was so then, or is so now. */
const reopen =
  (left: State): Update =>
  (state) => {
    const mode = state.mode === "play" ? "play" : left.mode;
    const view = { mode, hidden: state.hidden || left.hidden };
    return load(left.doc, currentPosition(left.answer), view)(state);
  };

function summaryOf({ state, time }: Recent) {
  const { puzzle, title } = state.doc;
  const givens = plural(puzzle.givens.filter(Boolean).length, "given");
  const start = puzzle.givens.slice(0, PREVIEW_CELLS);
  return html`<bdi>${title ?? kindOf(puzzle.rules ?? { size: 9 })}</bdi>
    <span class="quiet">${givens}, ${dates.format(time)}</span>
    <code>${start.map((given) => (given ? symbolOf(given, true) : ".")).join("")}</code>`;
}

export function showRecent(store: Store): void {
  if (document.getElementById("recent")) return;
  const dialog = addDialog("recent");
  const recent = readRecent();
  recent.delete(keyOf(store.state.doc.puzzle));
  // They go when the dialog closes, so that until then each can be brought back.
  const removed = new Set<Recent>();

  const row = (one: Recent) => {
    const open = () => {
      dialog.close();
      store.update(reopen(one.state));
      focusBoard();
      showVerdict();
    };
    const toggle = () => {
      if (!removed.delete(one)) removed.add(one);
      render(view(), dialog);
    };
    return html`<li>
      ${button(summaryOf(one), open, { enabled: !removed.has(one) })}
      ${button(removed.has(one) ? "Undo" : "Remove", toggle, { class: "plain" })}
    </li>`;
  };
  const view = (): unknown => html`
    <h2 id="recent-heading">Recent puzzles</h2>
    <p class="quiet">
      The puzzles of your other tabs, open or closed, and those that you typed earlier.
      ${recent.size > 0 ? "" : "There are none yet."}
    </p>
    <ul>${[...recent.values()].map(row)}</ul>
    ${button("Close", () => dialog.close())}`;

  dialog.addEventListener("close", () => {
    for (const { keys } of removed) for (const key of keys) localStorage.removeItem(key);
    dialog.remove();
  });
  render(view(), dialog);
  dialog.showModal();
}
