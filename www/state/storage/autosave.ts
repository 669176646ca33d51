// Keeps the address bar and the browser's storage in step with the state.

import { attempt } from "../../shared/attempt";
import { part, whenChanged } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { currentPosition } from "../answer";
import { startEmpty } from "../editing";
import { conceals, initialState, isEmpty, notify, type State } from "../state";
import type { Store, Update } from "../store";
import { addressOf, hasPuzzle, needsVariants, openLink } from "./link";
import { keepForGood, keepOpenPuzzle } from "./recent";
import { deserialise, serialise } from "./saved";

const KEY = "lexidoku";
/**
 * A change of address can hold up the page for longer than a frame, so it waits until the answer has
 * shown. Browsers also refuse more than about ten a second.
 */
const SAVE_AFTER_MS = 120;
/** Safari allows 100 changes in 30 seconds, and throws at more. Other browsers ignore them. */
const RETRY_AFTER_MS = 2000;
const ADDRESSES_KEPT = 16;

function follow(hash: string): Update {
  if (!hasPuzzle(hash)) return (state) => state;
  try {
    return openLink(hash, "solutions");
  } catch (error) {
    return notify({ tone: "error", text: `The link could not be opened: ${causeOf(error)}.` });
  }
}

/** A reload may take its address a moment before the page's last change of it. A link is never ours. */
function isOwnAddress(addresses: string[]): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type === "navigate") return false;
  return addresses.slice(navigation?.type === "reload" ? 0 : -1).includes(location.hash);
}

/** A link in the address bar that cannot be opened until the variants' module has loaded. */
let awaited: string | undefined;
let hasVariants = false;

function followWhenAble(hash: string): Update {
  awaited = needsVariants(hash) && !hasVariants ? hash : undefined;
  return awaited ? (state) => state : follow(hash);
}

/** This tab's own state after a reload; else the latest of any tab, with a link opened on top. */
export function startingState(): State {
  const own = attempt(() => deserialise(sessionStorage.getItem(KEY) ?? ""));
  if (own && isOwnAddress(own.addresses)) return own.state;
  const latest = own ?? attempt(() => deserialise(localStorage.getItem(KEY) ?? ""));
  // State from before there were recent puzzles is held nowhere else.
  if (latest && !latest.time) keepForGood(latest.state);
  return followWhenAble(location.hash)(latest?.state ?? initialState());
}

const keptOf = ({ doc, answer, cursor, hidden, letters, mode, typesGivens }: State) => [
  typesGivens,
  doc,
  currentPosition(answer),
  cursor,
  hidden,
  letters,
  mode,
];

/** Gives the function to call once the variants' module, which `requestVariants` asks for, is there. */
export function keepSaved(store: Store, requestVariants: () => void): () => void {
  let addresses = [location.hash];
  let isScheduled = false;
  let saved: unknown[] = [];
  let retry: number | undefined;
  const isSaved = () => keptOf(store.state).every((value, index) => value === saved[index]);

  const writeStorage = () => {
    if (awaited) return;
    const text = serialise(store.state, addresses);
    attempt(() => sessionStorage.setItem(KEY, text));
    attempt(() => localStorage.setItem(KEY, text));
    part("unsaved").hidden = keepOpenPuzzle(store.state) || isEmpty(store.state.doc.puzzle);
  };
  const save = () => {
    isScheduled = false;
    // An address that is not ours is a link about to be opened, and must not be overwritten.
    if (isSaved() || awaited || location.hash !== addresses.at(-1)) return;
    saved = keptOf(store.state);
    if (store.state.doc.puzzle.rules && !hasVariants) return writeStorage();
    // Unsound rules have no link, and an earlier puzzle's must not stay.
    const hash = attempt(() => addressOf(store.state)) ?? "";
    if (hash !== location.hash) {
      attempt(() => history.replaceState(null, "", location.pathname + location.search + hash));
    }
    clearTimeout(retry);
    if (hash !== location.hash) retry = setTimeout(saveAgain, RETRY_AFTER_MS);
    part("lab-link").setAttribute("href", `lab.html${hash}`);
    addresses = [...addresses, location.hash].slice(-ADDRESSES_KEPT);
    writeStorage();
  };

  function saveAgain(): void {
    saved = [];
    save();
  }

  const schedule = () => {
    if (isScheduled || isSaved()) return;
    isScheduled = true;
    setTimeout(save, SAVE_AFTER_MS);
  };

  store.subscribe(schedule);
  // The address must not give away an answer that has just been hidden.
  store.subscribe(whenChanged(conceals, (isConcealed) => isConcealed && save()));
  let before = store.state;
  store.subscribe((state) => {
    if (before.isEdited && !state.isEdited) keepForGood(before);
    before = state;
  });
  addEventListener("pagehide", () => {
    if (!isSaved()) writeStorage();
    if (keepForGood(store.state)) keepOpenPuzzle(undefined);
  });
  addEventListener("hashchange", () => {
    addresses = [location.hash];
    saved = [];
    store.update(followWhenAble(location.hash));
    // Back has led to the address of a first visit.
    if (!location.hash) store.update(startEmpty);
    if (awaited) requestVariants();
    schedule();
  });
  return () => {
    hasVariants = true;
    saved = [];
    if (awaited) store.update(followWhenAble(awaited));
    schedule();
  };
}
