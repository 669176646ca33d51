// Version 1 of the saved work held everything in one value. This moves it to drafts and entries.

import { isEqual } from "../../../shared/equal";
import type { WorkerQueue } from "../../../solver/queue";
import { recoverEnrolments } from "../topics/enrolments";
import type { GraphDocument } from "../topics/graph";
import {
  builtIn,
  type Draft,
  isDocument,
  madeExample,
  NAMES,
  newDraft,
  type Preferences,
  TOPICS,
  type TopicName,
  type TopicWork,
} from "../work";
import type { LabTasks } from "../worker";
import { type Drafts, newId } from "./drafts";
import { bookmarkOf, PREFERENCE_KEYS, readEntry, type Scope, writeEntry } from "./entries";

const KEY = "lexidoku-lab";

interface Version1 extends Preferences {
  version: number;
  pages: Partial<Record<TopicName, { sheet: object; example: string } & Omit<TopicWork, "draft">>>;
}

function read(scope: Scope): Version1 | undefined {
  try {
    const work: Version1 = JSON.parse(window[scope].getItem(KEY) ?? "");
    return work.version === 1 && work.pages ? work : undefined;
  } catch {
    return undefined;
  }
}

/** A timetable's document held the text of its file. */
async function upgraded(old: object, queue: WorkerQueue<LabTasks>): Promise<object> {
  const { csv, ...doc } = old as GraphDocument & { csv?: string };
  return csv ? { ...doc, enrolments: await recoverEnrolments(doc, csv, queue) } : doc;
}

/** Both scopes held the same work, and a tab of that version writes it again when it closes. */
async function findCopy(drafts: Drafts, name: TopicName, doc: object): Promise<Draft | undefined> {
  const description = TOPICS[name].describe(doc);
  for (const listing of await drafts.list(name)) {
    const draft = listing.description === description ? await drafts.read(listing.id) : undefined;
    if (draft && isEqual(draft.doc, doc)) return draft;
  }
  return undefined;
}

/** The old value is removed only once all of it is stored anew. */
export async function migrateVersion1(scope: Scope, drafts: Drafts, queue: WorkerQueue<LabTasks>) {
  const work = read(scope);
  if (!work) return;
  const stored: (boolean | undefined)[] = [];
  let hasNewDraft = false;
  for (const name of NAMES) {
    const page = work.pages[name];
    if (!page || !isDocument(name, page.sheet)) continue;
    const { example, method, rival, step } = page;
    const doc = await upgraded(page.sheet, queue);
    const known = builtIn(name, example) ?? (await findCopy(drafts, name, doc));
    const draft = known ?? (example ? madeExample(name, example, doc) : newDraft(newId(), doc));
    if (!known && draft.id) stored.push(await drafts.write(name, draft.id, draft));
    const isNew = !known && !example;
    hasNewDraft ||= isNew;
    if (!isNew && readEntry(scope, name)) continue;
    const bookmark = bookmarkOf({ draft, method, rival, step, showsBest: false }, work.seed);
    stored.push(writeEntry(scope, name, bookmark));
  }
  for (const key of PREFERENCE_KEYS) {
    if (hasNewDraft || readEntry(scope, key) === undefined)
      stored.push(writeEntry(scope, key, work[key]));
  }
  if (stored.every(Boolean)) window[scope].removeItem(KEY);
}
