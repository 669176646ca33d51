// Version 1 of the saved work held everything in one value. This moves it to drafts and entries.

import type { WorkerQueue } from "../../workers/queue";
import { isEqual } from "../equal";
import { recoverEnrolments } from "../topics/enrolments";
import type { GraphSheet } from "../topics/graph";
import {
  builtIn,
  type Draft,
  isSheet,
  madeExample,
  NAMES,
  type Name,
  newDraft,
  type Page,
  type Preferences,
  SUBJECTS,
} from "../work";
import type { LabTasks } from "../worker";
import { type Drafts, newId } from "./drafts";
import { bookmarkOf, PREFERENCE_KEYS, readEntry, type Scope, writeEntry } from "./entries";

const KEY = "lexidoku-lab";

interface Version1 extends Preferences {
  version: number;
  pages: Partial<Record<Name, Pick<Draft, "sheet" | "example"> & Omit<Page, "draft">>>;
}

function read(scope: Scope): Version1 | undefined {
  try {
    const work: Version1 = JSON.parse(window[scope].getItem(KEY) ?? "");
    return work.version === 1 && work.pages ? work : undefined;
  } catch {
    return undefined;
  }
}

/** A timetable's sheet held the text of its file. */
async function upgraded(old: object, lane: WorkerQueue<LabTasks>): Promise<object> {
  const { csv, ...sheet } = old as GraphSheet & { csv?: string };
  return csv ? { ...sheet, enrolments: await recoverEnrolments(sheet, csv, lane) } : sheet;
}

/** Both scopes held the same work, and a tab of that version writes it again when it closes. */
async function findCopy(drafts: Drafts, name: Name, sheet: object): Promise<Draft | undefined> {
  const description = SUBJECTS[name].describe(sheet);
  for (const listing of await drafts.list(name)) {
    const draft = listing.description === description ? await drafts.read(listing.id) : undefined;
    if (draft && isEqual(draft.sheet, sheet)) return draft;
  }
  return undefined;
}

/** The old value is removed only once all of it is stored anew. */
export async function migrateVersion1(scope: Scope, drafts: Drafts, lane: WorkerQueue<LabTasks>) {
  const work = read(scope);
  if (!work) return;
  const stored: (boolean | undefined)[] = [];
  let hasNewDraft = false;
  for (const name of NAMES) {
    const page = work.pages[name];
    if (!page || !isSheet(name, page.sheet)) continue;
    const { example, method, rival, step } = page;
    const sheet = await upgraded(page.sheet, lane);
    const known = builtIn(name, example) ?? (await findCopy(drafts, name, sheet));
    const draft = known ?? (example ? madeExample(name, example, sheet) : newDraft(newId(), sheet));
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
