// The five problems, and the state that the page holds for each.
import type { Method } from "./settings";
import type { TopicDefinition } from "./topic";
import { colour } from "./topics/colour";
import { hamilton } from "./topics/hamilton";
import { knight } from "./topics/knight";
import { maze } from "./topics/maze";
import { sudoku } from "./topics/sudoku";

const TYPED_TOPICS = { sudoku, colour, hamilton, knight, maze };

export type TopicName = keyof typeof TYPED_TOPICS;

/** The page only hands a document back to the topic that made it, so it need not know its type. */
export const TOPICS = TYPED_TOPICS as unknown as Record<TopicName, TopicDefinition<object>>;
export const NAMES = Object.keys(TOPICS) as TopicName[];

/** In an optimisation, the best answer that any search of an instance has found. */
export interface Best {
  answer: Uint32Array;
  cost: number;
}

/** An instance of a problem, and where it came from. It is replaced, never changed in place. */
export interface Draft {
  /** Its key in storage. An example that is part of the page's code needs none. */
  id: string | undefined;
  /** In milliseconds since 1970. It also tells the versions of one draft apart. */
  changedAt: number;
  doc: object;
  /** The example that the document still is, if any. */
  example: string;
  /** The file that it was read from, if any. */
  fileName: string;
  best: Best | undefined;
}

/** The work on one problem. */
export interface TopicWork {
  draft: Draft;
  method: Method;
  rival: Method;
  step: number;
  /** Whether the picture shows the best so far in place of the step. */
  showsBest: boolean;
}

/** What holds for all five problems. */
export interface Preferences {
  name: TopicName;
  seed: number;
  limitSeconds: number;
  workers: number;
  /** In steps a second. */
  speed: number;
}

export interface Work extends Preferences {
  pages: Record<TopicName, TopicWork>;
}

/** The example of this title, unless a worker must make it. */
export function builtIn(name: TopicName, example: string): Draft | undefined {
  const doc = TOPICS[name].examples[example];
  return typeof doc === "object"
    ? { ...madeExample(name, example, doc), id: undefined }
    : undefined;
}

/** An example that a worker has made. It is the same in every tab, so they share one record. */
export function madeExample(name: TopicName, example: string, doc: object): Draft {
  return { id: `${name}: ${example}`, changedAt: 0, doc, example, fileName: "", best: undefined };
}

export const newDraft = (id: string, doc: object, fileName = ""): Draft => ({
  id,
  changedAt: Date.now(),
  doc,
  example: "",
  fileName,
  best: undefined,
});

export function freshTopicWork(name: TopicName): TopicWork {
  const [example = ""] = Object.keys(TOPICS[name].examples);
  const draft = builtIn(name, example);
  if (!draft) throw new Error(`The first example of ${name} is not built in`);
  // Without Warnsdorff's rule, a tour takes too many steps to watch.
  const method = name === "knight" ? "ordered" : "forward";
  return { draft, method, rival: "plain", step: 0, showsBest: false };
}

export const freshPreferences = (): Preferences => ({
  name: "sudoku",
  seed: 1,
  limitSeconds: 10,
  workers: Math.min(navigator.hardwareConcurrency || 2, 8),
  speed: 2,
});

/** Whether a document from storage is whole enough to draw. */
export function isDocument(name: TopicName, doc: object): boolean {
  try {
    return TOPICS[name].isDocument(doc);
  } catch {
    return false;
  }
}
