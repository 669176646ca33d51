// Small values in Web Storage, which can still be written as a page closes. Each has its own key,
// so that a tab writes only what it has changed.
import type { Preferences, TopicName, TopicWork } from "../work";

/** This tab's storage, which outlasts a reload, or the one that all tabs share. */
export type Scope = "sessionStorage" | "localStorage";

/** Which draft of a problem is open, and how far its search has come. */
export interface Bookmark extends Omit<TopicWork, "draft"> {
  id: string | undefined;
  example: string;
  /** The step holds for this version of the draft, and for this seed. */
  changedAt: number;
  seed: number | undefined;
}

export interface Entries extends Preferences, Record<TopicName, Bookmark> {
  /** The drafts that this tab made, left for it to find after a reload. */
  owned: string[];
}

const PREFIX = "lexidoku-lab-2:";

export const PREFERENCE_KEYS = ["name", "seed", "limitSeconds", "workers", "speed"] as const;

export function bookmarkOf({ draft, ...page }: TopicWork, seed: number): Bookmark {
  const { id, example, changedAt } = draft;
  return { ...page, id, example, changedAt, seed: page.step ? seed : undefined };
}

/** Storage may be forbidden, or damaged. */
export function readEntry<Key extends keyof Entries>(scope: Scope, key: Key) {
  try {
    return JSON.parse(window[scope].getItem(PREFIX + key) ?? "") as Entries[Key];
  } catch {
    return undefined;
  }
}

/** Gives whether it is stored. */
export function writeEntry<Key extends keyof Entries>(scope: Scope, key: Key, value: Entries[Key]) {
  try {
    window[scope].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
