// The five problems, and the state that the page holds for each.
import type { Method } from "./settings";
import type { Subject } from "./topic";
import { colour } from "./topics/colour";
import { hamilton } from "./topics/hamilton";
import { knight } from "./topics/knight";
import { maze } from "./topics/maze";
import { sudoku } from "./topics/sudoku";

const TYPED_SUBJECTS = { sudoku, colour, hamilton, knight, maze };

export type Name = keyof typeof TYPED_SUBJECTS;

/** The page only hands a sheet back to the subject that made it, so it need not know its type. */
export const SUBJECTS = TYPED_SUBJECTS as unknown as Record<Name, Subject<object>>;
export const NAMES = Object.keys(SUBJECTS) as Name[];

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
  sheet: object;
  /** The example that the sheet still is, if any. */
  example: string;
  /** The file that it was read from, if any. */
  fileName: string;
  best: Best | undefined;
}

/** The work on one problem. */
export interface Page {
  draft: Draft;
  method: Method;
  rival: Method;
  step: number;
  /** Whether the picture shows the best so far in place of the step. */
  showsBest: boolean;
}

/** What holds for all five problems. */
export interface Preferences {
  name: Name;
  seed: number;
  limitSeconds: number;
  workers: number;
  /** In steps a second. */
  speed: number;
}

export interface Work extends Preferences {
  pages: Record<Name, Page>;
}

/** The example of this title, unless a worker must make it. */
export function builtIn(name: Name, example: string): Draft | undefined {
  const sheet = SUBJECTS[name].examples[example];
  return typeof sheet === "object"
    ? { ...madeExample(name, example, sheet), id: undefined }
    : undefined;
}

/** An example that a worker has made. It is the same in every tab, so they share one record. */
export function madeExample(name: Name, example: string, sheet: object): Draft {
  return { id: `${name}: ${example}`, changedAt: 0, sheet, example, fileName: "", best: undefined };
}

export const newDraft = (id: string, sheet: object, fileName = ""): Draft => ({
  id,
  changedAt: Date.now(),
  sheet,
  example: "",
  fileName,
  best: undefined,
});

export function freshPage(name: Name): Page {
  const [example = ""] = Object.keys(SUBJECTS[name].examples);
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

/** Whether a sheet from storage is whole enough to draw. */
export function isSheet(name: Name, sheet: object): boolean {
  try {
    return SUBJECTS[name].isSheet(sheet);
  } catch {
    return false;
  }
}
