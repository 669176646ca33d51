// Opens the work: this tab's own after a reload, and for the rest the latest of any tab.

import type { WorkerQueue } from "../../../solver/queue";
import {
  builtIn,
  freshPreferences,
  freshTopicWork,
  NAMES,
  type Preferences,
  type TopicName,
  type TopicWork,
  type Work,
} from "../work";
import type { LabTasks } from "../worker";
import type { Drafts } from "./drafts";
import { PREFERENCE_KEYS, readEntry } from "./entries";
import { migrateVersion1 } from "./version-1";

const SCOPES = ["sessionStorage", "localStorage"] as const;

function loadPreferences(): Preferences {
  const preferences = freshPreferences();
  for (const key of PREFERENCE_KEYS) {
    const isSound = (value: unknown) =>
      key === "name" ? NAMES.includes(value as TopicName) : Number.isInteger(value);
    const value = SCOPES.map((scope) => readEntry(scope, key)).find(isSound);
    Object.assign(preferences, { [key]: value ?? preferences[key] });
  }
  return preferences;
}

async function loadTopicWork(name: TopicName, seed: number, drafts: Drafts): Promise<TopicWork> {
  for (const scope of SCOPES) {
    const bookmark = readEntry(scope, name);
    if (!bookmark?.method || !bookmark.rival || !Number.isInteger(bookmark.step)) continue;
    const { id, example, method, rival, step, showsBest } = bookmark;
    const draft = id ? await drafts.read(id) : builtIn(name, example);
    if (!draft) continue;
    const isSameSearch = bookmark.changedAt === draft.changedAt && bookmark.seed === seed;
    return { draft, method, rival, step: isSameSearch ? step : 0, showsBest };
  }
  const [latest] = await drafts.list(name);
  const page = freshTopicWork(name);
  return { ...page, draft: (latest && (await drafts.read(latest.id))) ?? page.draft };
}

export async function loadWork(drafts: Drafts, queue: WorkerQueue<LabTasks>): Promise<Work> {
  for (const scope of SCOPES.toReversed()) await migrateVersion1(scope, drafts, queue);
  const preferences = loadPreferences();
  const pages = NAMES.map(async (name) => [
    name,
    await loadTopicWork(name, preferences.seed, drafts),
  ]);
  return { ...preferences, pages: Object.fromEntries(await Promise.all(pages)) };
}
