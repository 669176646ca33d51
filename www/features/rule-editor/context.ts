// Joins the editor's panes to the store, and tells what a change has cost.
import { viewsAlone } from "../../rules/views";
import { setText } from "../../shared/dom";
import { plural } from "../../shared/numbers";
import { inWords } from "../../shared/text";
import { setRules } from "../../state/editing";
import type { PuzzleDocument } from "../../state/state";
import type { Store } from "../../state/store";
import { hasWindows, losesPainting, setWindows } from "./changes";
import { MenuChoices } from "./choices";
import type { EditorContext } from "./pane";
import { type Change, type Plan, planOf, rulesOf } from "./plan";

const ownHouses = (plan: Plan) => (hasWindows(plan) ? setWindows(false)(plan) : plan).houses;

function losses({ puzzle: before }: PuzzleDocument, { puzzle: after }: PuzzleDocument): string[] {
  const [old, now] = [planOf(before.rules), planOf(after.rules)];
  const fewer = (noun: string, had: unknown[], has: unknown[]) =>
    had.length > has.length && plural(had.length - has.length, noun);
  const nouns = ({ size, rules }: Plan) => viewsAlone(size, rules).map(({ noun }) => noun);
  const [oldNouns, newNouns] = [nouns(old), nouns(now)];
  const called = (noun: string, all: string[]) => all.filter((other) => other === noun);
  return [
    fewer("given", before.givens.filter(Boolean), after.givens.filter(Boolean)),
    fewer("cage", old.cages, now.cages),
    fewer("extra house", ownHouses(old), ownHouses(now)),
    ...[...new Set(oldNouns)].map((noun) =>
      fewer(noun, called(noun, oldNouns), called(noun, newNouns)),
    ),
    fewer("grid", old.grids, now.grids),
    hasWindows(old) && !hasWindows(now) && "the windows",
    old.diagonals && !now.diagonals && "the diagonals",
    losesPainting(old, now) && "the painted regions",
    before.candidates && !after.candidates && "the pencil marks",
  ].filter((loss) => typeof loss === "string");
}

export function createContext(
  store: Store,
  message: HTMLElement,
  tabs: Pick<EditorContext, "refresh" | "openPane">,
): EditorContext {
  const choices = new MenuChoices(store);
  const plan = () => planOf(store.state.doc.puzzle.rules);
  const say = (text: string, isFault = false) => {
    setText(message, text);
    message.classList.toggle("fault", isFault);
  };
  const edit = (change: Change, said = "") => {
    store.update(setRules(rulesOf(change(plan()))));
    say(said);
  };
  const tellLosses = (before: PuzzleDocument, otherwise = "") => {
    const lost = losses(before, store.state.doc);
    say(lost.length > 0 ? `That removed ${inWords(lost)}. Undo takes it back.` : otherwise);
  };
  return {
    ...tabs,
    plan,
    say,
    refuse(text) {
      say(text, true);
      message.scrollIntoView({ block: "nearest" });
    },
    edit,
    rebuild(change) {
      const before = store.state.doc;
      edit(change);
      tellLosses(before);
    },
    choose: (menu, change, said) => tellLosses(choices.choose(menu, change), said),
    planBeforeChoices: () => planOf(choices.origin.puzzle.rules),
    keepChoices: () => choices.keep(),
    selected: () => store.state.tool?.selected ?? [],
    select(cells, looks) {
      const tool = cells && { selected: [...new Set(cells)], ...looks };
      store.update((state) => (tool === state.tool ? state : { ...state, tool }));
    },
  };
}
