// What each of the five problems gives the page, and what it is lent in return.
import type { Bounds, Frame, Instance } from "lexidoku-lab-wasm";
import type { Question, ReadOptions } from "#bindings/lab-readers.js";
import type { WorkerQueue } from "../../solver/queue";
import type { Pen, Point } from "./draw/surface";
import type { Control } from "./fields";
import type { LabTasks } from "./worker";

/** Work for the readers' worker that ends in a new document, unless the user cancels it. */
export type DocumentTask<Doc> = (
  queue: WorkerQueue<LabTasks>,
  signal: AbortSignal,
) => Promise<MadeDocument<Doc> | undefined>;

export interface MadeDocument<Doc> {
  doc: Doc;
  warnings?: string[];
  fileName?: string;
}

/** One try at a file, which gives a question where the file can be read in several ways. */
export type Reader<Doc> = (
  file: { bytes: Uint8Array; options: ReadOptions },
  queue: WorkerQueue<LabTasks>,
  signal: AbortSignal,
) => Promise<MadeDocument<Doc> | { question: Question }>;

export interface ChangeOptions {
  /** The change is part of the one before, and they are undone together. */
  goesOn?: boolean;
  /** Says what the change removes, to be shown with Undo. */
  loss?: string;
  /** The change only alters how the instance is drawn. */
  keepsSearch?: boolean;
}

/** A document is one instance of a problem, as plain data that is never changed in place. */
export interface TopicContext<Doc> {
  readonly doc: Doc;
  readonly seed: number;
  /** Gives whether anything changed. */
  change(changes: Partial<Doc>, options?: ChangeOptions): boolean;
  /** Takes the document that a worker makes and says what it replaced, or tells why it could not. */
  make(task: DocumentTask<Doc>, loss: string): void;
  /** Runs work that the picture needs and the document does not hold, and then redraws. */
  prepare(work: (queue: WorkerQueue<LabTasks>, signal: AbortSignal) => Promise<void>): void;
  /** Buttons to open a file of some `kind` and to paste one. */
  readers(noun: string, kind: string, reader: Reader<Doc>): Control[];
  /** Tells what the editor's cursor is on, and redraws it. */
  say(text: string): void;
}

/** What a picture shows: the board of a frame, or an answer in its place. */
export interface Scene {
  frame: Frame | undefined;
  answer: Uint32Array | undefined;
  isEditing: boolean;
  /** Whether the search keeps domains, so that they are worth showing. */
  propagates: boolean;
}

/** Takes each point of a drag. */
export type Stroke = (point: Point) => void;

/** Points are in shares of the picture's side. */
export interface Editor {
  hint: string;
  tools: Control[];
  tap(point: Point): void;
  /** Takes hold of what is at a point, if it can be dragged. That alone changes nothing. */
  grab?(point: Point): Stroke | undefined;
  /** Whether the key was taken. */
  key(key: string): boolean;
}

export interface Words {
  /** A choice, to follow "Try" or "Take back". */
  choice(variable: number, value: number): string;
  /** The same in a few characters, for the tree. */
  label(variable: number, value: number): string;
  /** The nouns for what propagation rules out, and for what it sets. */
  pruned: string;
  forced: string;
  /** Why a choice fails at once, with and without propagation. */
  deadEnd(propagates: boolean): string;
  none(): string;
  /** In an optimisation: the verdict on an optimum, and what is known on the way to it. */
  optimum?(answer: Uint32Array): string | undefined;
  /** What the best so far comes to, such as "4 colours". Nothing where no best is sought. */
  cost?(cost: number): string | undefined;
  bounds?(bounds: Bounds, frame: Frame): string;
  answer(answer: Uint32Array): string;
}

export interface Topic {
  /** The controls that say what is asked. */
  question: Control[];
  /** Those that say how the instance was read from its file, if it was. */
  source?: Control[];
  /** Those that open files. They are outside the editor, which makes the picture take taps. */
  files?: Control[];
  editor: Editor;
  words: Words;
  instance(): Instance;
  /** Whether only the fastest settings stand a chance. */
  isLarge(): boolean;
  draw(pen: Pen, scene: Scene): void;
  caption(scene: Scene): string;
  /** A template of what an answer gives besides the picture. */
  result?(answer: Uint32Array, queue: WorkerQueue<LabTasks>, signal: AbortSignal): Promise<unknown>;
}

/** What a search decides, which sets the words for its switches. */
export type Family = "digits" | "colours" | "edges" | "tour" | "maze";

export interface TopicDefinition<Doc> {
  name: string;
  family: Family;
  /** By title. The first is a document. */
  examples: Record<string, Doc | DocumentTask<Doc>>;
  /** Whether saved state is whole enough to draw. */
  isDocument(doc: Doc): boolean;
  /** A few words that tell one saved document from another. */
  describe(doc: Doc): string;
  create(context: TopicContext<Doc>): Topic;
}
