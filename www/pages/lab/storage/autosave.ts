// Saves what this tab changes, and nothing else. A tab writes only to drafts that it made itself:
// its first edit of any other makes a copy. So no tab can overwrite another's work.
import { type Draft, NAMES, TOPICS, type TopicName, type Work } from "../work";
import { type Drafts, newId } from "./drafts";
import { type Bookmark, bookmarkOf, PREFERENCE_KEYS, readEntry, writeEntry } from "./entries";

/** The step changes at every frame of a run. */
const BOOKMARK_EVERY_MS = 500;
const SETTINGS = "The settings and the step";

const instanceOf = (name: TopicName) => `The ${TOPICS[name].name} instance`;

const isSameDraft = (one: Bookmark, other: Bookmark) =>
  one.id === other.id && one.example === other.example && one.changedAt === other.changedAt;

export class Autosave {
  readonly #owned = new Set(readEntry("sessionStorage", "owned"));
  /** The work as it was last saved. */
  readonly #saved: Work;
  readonly #savedDrafts = new Map<TopicName, Draft>();
  readonly #unsaved = new Set<string>();
  #timer: number | undefined;

  /** `onStored` is told what the browser refuses to keep, whenever a draft or that has changed. */
  constructor(
    private readonly work: Work,
    private readonly drafts: Drafts,
    private readonly onStored: (unsaved: string[]) => void,
  ) {
    this.#saved = { ...work, pages: { ...work.pages } };
    for (const name of NAMES) {
      this.#saved.pages[name] = { ...work.pages[name] };
      this.#savedDrafts.set(name, work.pages[name].draft);
    }
    for (const key of PREFERENCE_KEYS) writeEntry("sessionStorage", key, work[key]);
    // A duplicated tab gets a copy of the session's storage, so the list is only left there while
    // this page is away.
    const takeOwned = () => writeEntry("sessionStorage", "owned", []);
    takeOwned();
    addEventListener("pageshow", takeOwned);
    addEventListener("pagehide", () => {
      this.#saveEntries();
      drafts.flush();
      writeEntry("sessionStorage", "owned", [...this.#owned]);
    });
    // A phone may end a hidden page with no further event.
    document.addEventListener("visibilitychange", () => this.#saveEntries());
  }

  /** The key under which to save a change of this draft, or without one a new draft. */
  idFor(draft?: Draft): string {
    const id = draft?.id && this.#owned.has(draft.id) ? draft.id : newId();
    this.#owned.add(id);
    return id;
  }

  /** Whether storage has taken this problem's draft. */
  isKept(name: TopicName): boolean {
    return !this.#unsaved.has(instanceOf(name));
  }

  /** Call it after any change of the work. */
  save(): void {
    for (const name of NAMES) this.#saveDraft(name);
    this.#timer ??= setTimeout(() => this.#saveEntries(), BOOKMARK_EVERY_MS);
  }

  #saveDraft(name: TopicName): void {
    const [{ draft }, before] = [this.work.pages[name], this.#savedDrafts.get(name)];
    if (draft === before) return;
    this.#savedDrafts.set(name, draft);
    const { id, changedAt, best } = draft;
    const what = instanceOf(name);
    if (id === before?.id && changedAt === before?.changedAt) {
      // The search finds it again as it replays.
      if (id && best) this.drafts.improve(id, changedAt, best).catch(() => {});
      return;
    }
    this.#saveEntries();
    if (!id || !(draft.example || this.#owned.has(id))) {
      this.#report(what, true);
      return;
    }
    this.drafts.write(name, id, draft).then((isStored) => {
      if (isStored !== undefined && this.work.pages[name].draft.id === id)
        this.#report(what, isStored);
    });
  }

  #saveEntries(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { work } = this;
    const stored = NAMES.flatMap((name) => this.#saveBookmark(name) ?? []);
    for (const key of PREFERENCE_KEYS.filter((key) => work[key] !== this.#saved[key])) {
      writeEntry("localStorage", key, work[key]);
      stored.push(writeEntry("sessionStorage", key, work[key]));
      Object.assign(this.#saved, { [key]: work[key] });
    }
    const isStored = stored.every(Boolean);
    if (stored.length && isStored === this.#unsaved.has(SETTINGS)) this.#report(SETTINGS, isStored);
  }

  /** Gives whether it is stored, if it has changed. */
  #saveBookmark(name: TopicName): boolean | undefined {
    const bookmark = bookmarkOf(this.work.pages[name], this.work.seed);
    const before = bookmarkOf(this.#saved.pages[name], this.#saved.seed);
    if (JSON.stringify(bookmark) === JSON.stringify(before)) return undefined;
    this.#saved.pages[name] = { ...this.work.pages[name] };
    // Merely watching an older draft must not make it the one that the next tab opens.
    const latest = readEntry("localStorage", name);
    if (!latest || isSameDraft(latest, bookmark) || !isSameDraft(before, bookmark))
      writeEntry("localStorage", name, bookmark);
    return writeEntry("sessionStorage", name, bookmark);
  }

  #report(what: string, isStored: boolean): void {
    if (isStored) this.#unsaved.delete(what);
    else this.#unsaved.add(what);
    this.onStored([...this.#unsaved]);
  }
}
