// The switch between Solve and the modes that load on demand.

import { byId, onClick, part, setAttribute, whenChanged } from "../../shared/dom";
import { isBarren } from "../../state/answer";
import type { CreateMode } from "../../state/mode";
import {
  isEmpty,
  MODES,
  type ModeName,
  type State,
  setMode,
  setView,
  unfetched,
} from "../../state/state";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";

const CODE: Partial<Record<ModeName, () => Promise<{ createMode: CreateMode }>>> = {
  play: () => import("../../features/play/play"),
  set: () => import("../../features/setter/setter"),
};

function wouldSpoil({ mode, hidden, doc, answer, layer }: State, wanted: ModeName): boolean {
  const hasAnswer = !isEmpty(doc.puzzle) && !isBarren(answer) && !layer?.isRevealed;
  return mode === "play" && wanted !== "play" && !hidden && hasAnswer;
}

/** Gives the value of the button that was pressed, which Escape leaves empty. */
function askAboutSpoiler(): Promise<string> {
  const dialog = byId("spoiler", HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

export function mountModes(store: Store, engine: Promise<Engine>): void {
  const panels = new Map<ModeName, Promise<HTMLElement | undefined>>();

  const load = async (name: ModeName) => {
    const code = await CODE[name]?.();
    if (!code) return undefined;
    await engine;
    const mode = code.createMode(store);
    // The content security policy forbids a style element.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(mode.style);
    document.adoptedStyleSheets.push(sheet);
    return mode.panel;
  };

  const show = async (name: ModeName) => {
    for (const mode of MODES)
      setAttribute(part(`mode-${mode}`), "aria-pressed", `${mode === name}`);
    // The mode that was on gives up its controls at once, even if this one's code is slow to come.
    document.body.dataset.mode = name;
    part("mode-panel").hidden = true;
    if (!panels.has(name)) panels.set(name, load(name));
    const panel = await panels.get(name)?.catch(() => {
      store.update(unfetched("This mode"));
    });
    if (store.state.mode !== name) return;
    part("mode-panel").replaceChildren(panel ?? "");
    part("mode-panel").hidden = !panel;
  };

  const choose = async (mode: ModeName) => {
    const reply = wouldSpoil(store.state, mode) ? await askAboutSpoiler() : "show";
    if (reply === "show") store.update(setMode(mode));
    if (reply === "hide") store.update(setView({ mode, hidden: true }));
  };
  for (const name of MODES) onClick(part(`mode-${name}`), () => choose(name));
  store.subscribe(whenChanged((state: State) => state.mode, show));
}
