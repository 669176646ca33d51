// The mode Play.
import type { CreateMode } from "../../state/mode";
import { Store } from "../../state/store";
import { keepGames } from "./autosave";
import { takeBroughtEntries } from "./brought-entries";
import { runHintJobs } from "./hint-jobs";
import { mountLayer } from "./layer";
import { ask } from "./moves";
import { mountPad } from "./pad";
import { createPanel } from "./panel";
import panelStyle from "./play.css";
import sceneStyle from "./scene.css";
import { mountSelection } from "./selection";
import { follow, type Play } from "./state";
import { mountTimer } from "./timer";

export const createMode: CreateMode = (page) => {
  const play = new Store<Play>({ tool: "digit", unsaved: [] });
  const stores = { page, play };
  for (const mount of [
    keepGames,
    runHintJobs,
    mountSelection,
    mountPad,
    mountTimer,
    mountLayer,
    takeBroughtEntries,
  ]) {
    mount(stores);
  }
  follow(stores, () => {
    if (!page.state.wantsWalk || !play.state.game || play.state.card) return;
    page.update((state) => ({ ...state, wantsWalk: undefined }));
    play.update(ask("walk"));
  });
  return { style: panelStyle + sceneStyle, panel: createPanel(stores) };
};
