// The switch between Solutions and the modes that load on demand.
import { onClick, part, setAttribute, whenChanged } from "../../shared/dom";
import type { CreateMode } from "../../state/mode";
import { MODES, type ModeName, type State, setMode, unfetched } from "../../state/state";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";

const CODE: Partial<Record<ModeName, () => Promise<{ createMode: CreateMode }>>> = {
  play: () => import("../../features/play/play"),
  set: () => import("../../features/setter/setter"),
};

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
    if (!panels.has(name)) panels.set(name, load(name));
    const panel = await panels.get(name)?.catch(() => {
      store.update(unfetched("This mode"));
    });
    if (store.state.mode !== name) return;
    document.body.dataset.mode = name;
    part("mode-panel").replaceChildren(panel ?? "");
    part("mode-panel").hidden = !panel;
  };

  for (const name of MODES) onClick(part(`mode-${name}`), () => store.update(setMode(name)));
  store.subscribe(whenChanged((state: State) => state.mode, show));
}
