// The instances that the user has drawn or opened, in IndexedDB, each in a record of its own.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Best, type Draft, isDocument, TOPICS, type TopicName } from "../work";

/** A draft without its document, which may be large. */
export interface Listing extends Omit<Draft, "id" | "doc"> {
  id: string;
  name: TopicName;
  description: string;
}

interface Schema extends DBSchema {
  listings: { key: string; value: Listing };
  sheets: { key: string; value: object };
}

interface Entry {
  listing: Listing;
  doc: object;
}

export const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;

export class Drafts {
  /** The latest version of each draft that the database does not hold yet, or has refused. */
  readonly #unwritten = new Map<string, Entry>();
  readonly #writing = new Set<string>();

  /** Without a database, where the browser forbids one, every write fails. */
  private constructor(private readonly database: IDBPDatabase<Schema> | undefined) {}

  static async open(): Promise<Drafts> {
    const upgrade = (database: IDBPDatabase<Schema>) => {
      database.createObjectStore("listings", { keyPath: "id" });
      database.createObjectStore("sheets");
    };
    try {
      const database = await openDB<Schema>("lexidoku-lab", 1, { upgrade });
      // Otherwise this tab would hold up a later release that upgrades the database.
      database.addEventListener("versionchange", () => database.close());
      return new Drafts(database);
    } catch {
      return new Drafts(undefined);
    }
  }

  /** The user's own drafts of one problem, the latest first. */
  async list(name: TopicName): Promise<Listing[]> {
    const read = async () => this.database?.getAll("listings");
    const all = (await read().catch(() => [])) ?? [];
    return all
      .filter((one) => one.name === name && !one.example)
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  async read(id: string): Promise<Draft | undefined> {
    const entry = this.#unwritten.get(id) ?? (await this.#stored(id).catch(() => undefined));
    if (!entry) return undefined;
    const { name, description: _, ...draft } = entry.listing;
    return isDocument(name, entry.doc) ? { ...draft, doc: entry.doc } : undefined;
  }

  /**
   * Gives whether the draft is stored. While one version is being written, later ones only wait
   * their turn and give nothing, so that a stroke across a large maze is not written at each cell.
   */
  async write(name: TopicName, id: string, { doc, ...draft }: Draft): Promise<boolean | undefined> {
    const description = TOPICS[name].describe(doc);
    this.#unwritten.set(id, { listing: { ...draft, id, name, description }, doc });
    if (this.#writing.has(id)) return undefined;
    this.#writing.add(id);
    try {
      for (let entry = this.#unwritten.get(id); entry; entry = this.#unwritten.get(id)) {
        await this.#put(entry);
        if (this.#unwritten.get(id) === entry) this.#unwritten.delete(id);
      }
      return true;
    } catch {
      return false;
    } finally {
      this.#writing.delete(id);
    }
  }

  /** Sends what is waiting its turn, since a page that is closing gets no further turn. */
  flush(): void {
    for (const entry of this.#unwritten.values()) this.#put(entry).catch(() => {});
  }

  /** Any tab may better the best of a draft, as long as the draft is still the one it searched. */
  async improve(id: string, changedAt: number, best: Best): Promise<void> {
    const waiting = this.#unwritten.get(id);
    if (waiting) waiting.listing.best = best;
    const listings = this.database?.transaction("listings", "readwrite");
    const put = async () => {
      const stored = await listings?.store.get(id);
      if (stored?.changedAt === changedAt && best.cost < (stored.best?.cost ?? Infinity))
        await listings?.store.put({ ...stored, best });
    };
    await Promise.all([put(), listings?.done]);
  }

  async remove(id: string): Promise<void> {
    const both = this.#transaction();
    const removals = [
      both.objectStore("listings").delete(id),
      both.objectStore("sheets").delete(id),
    ];
    await Promise.all([...removals, both.done]);
  }

  async #stored(id: string): Promise<Entry | undefined> {
    const both = this.database?.transaction(["listings", "sheets"]);
    const [listing, doc] = await Promise.all([
      both?.objectStore("listings").get(id),
      both?.objectStore("sheets").get(id),
      both?.done,
    ]);
    return listing && doc && { listing, doc };
  }

  async #put({ listing, doc }: Entry): Promise<void> {
    const both = this.#transaction();
    const puts = [
      both.objectStore("sheets").put(doc, listing.id),
      both.objectStore("listings").put(listing),
    ];
    // Left to commit by itself, the transaction would be lost to a reload that follows at once.
    both.commit();
    await Promise.all([...puts, both.done]);
  }

  #transaction() {
    if (!this.database) throw new Error("the browser allows no storage");
    return this.database.transaction(["listings", "sheets"], "readwrite");
  }
}
