// Every change of the work goes through here, so that it can be undone and is saved.
import type { Job } from "lexidoku-lab-wasm";
import { byId, part, setText } from "../../shared/dom";
import { isEqual } from "../../shared/equal";
import { Latest } from "../../shared/latest";
import { sentence } from "../../shared/text";
import type { WorkerQueue } from "../../solver/queue";
import { notify, notifyFailure, offerUndo } from "./notice";
import { mountReaders } from "./readers";
import { choicesOf, type Method } from "./settings";
import type { Autosave } from "./storage/autosave";
import type { ChangeOptions, DocumentTask, MadeDocument, Topic, TopicContext } from "./topic";
import {
  builtIn,
  type Draft,
  madeExample,
  newDraft,
  TOPICS,
  type TopicName,
  type TopicWork,
  type Work,
} from "./work";
import type { LabTasks } from "./worker";

const UNDO_STEPS = 50;
const WARNINGS_SHOWN = 6;

function notesOf(warnings: string[]): string[] {
  const rest = warnings.length - WARNINGS_SHOWN;
  return [...warnings.slice(0, WARNINGS_SHOWN), ...(rest > 0 ? [`and ${rest} more`] : [])].map(
    sentence,
  );
}

export class Session {
  readonly #task = new Latest();
  readonly #preparation = new Latest();
  readonly #readers = mountReaders();
  readonly #topics = new Map<
    TopicName,
    { topic: Topic; undos: (TopicWork & { seed: number })[] }
  >();

  /**
   * `queue` is for readers and writers, which must not wait for a search. `onChange` is told whether
   * the search must start again.
   */
  constructor(
    readonly work: Work,
    readonly queue: WorkerQueue<LabTasks>,
    private readonly autosave: Autosave,
    private readonly onChange: (isNewSearch: boolean) => void,
  ) {}

  get page(): TopicWork {
    return this.work.pages[this.work.name];
  }

  get definition() {
    return TOPICS[this.work.name];
  }

  get topic(): Topic {
    return this.#opened().topic;
  }

  get canUndo(): boolean {
    return this.#opened().undos.length > 0;
  }

  job(method = this.page.method): Job {
    const choices = choicesOf(method, this.definition.family);
    return { instance: this.topic.instance(), choices, seed: this.work.seed };
  }

  switchTopic(name: TopicName): void {
    this.#task.stop();
    this.work.name = name;
    this.#begin(this.page);
  }

  setMethod(method: Method): void {
    this.page.method = method;
    this.#begin();
  }

  setSeed(seed: number): void {
    this.work.seed = seed;
    for (const page of Object.values(this.work.pages)) page.step = 0;
    this.#begin();
  }

  openExample(title: string): void {
    const [example, draft] = [this.definition.examples[title], builtIn(this.work.name, title)];
    if (draft) this.openDraft(draft);
    else this.open(example as DocumentTask<object>, notifyFailure, title);
  }

  /** The draft before stays in storage. */
  openDraft(draft: Draft, notes: string[] = []): void {
    const isOwn = !this.page.draft.example && this.page.draft.id !== draft.id;
    const fate = this.autosave.isKept(this.work.name) ? "now under “Saved work”" : "not saved";
    const loss = isOwn ? `What was here before is ${fate}.` : undefined;
    // On a picture that is still being edited, a stray tap would change what was just opened.
    if (!draft.example) byId("editor", HTMLDetailsElement).open = false;
    this.#replace(draft, { loss }, notes);
    part("question").scrollIntoView({ block: "nearest" });
  }

  /** Opens a file, a link or an example as a new draft. Gives whether it did. */
  open(task: DocumentTask<object>, onFault = notifyFailure, example = ""): Promise<boolean> {
    return this.#make(task, onFault, ({ doc, warnings = [], fileName }) => {
      const notes = notesOf(warnings);
      const { draft } = this.page;
      // The same link or file again is no new work.
      if (draft.example === example && isEqual(draft.doc, doc)) return notify(notes.join(" "));
      const opened = example
        ? madeExample(this.work.name, example, doc)
        : newDraft(this.autosave.idFor(), doc, fileName);
      this.openDraft(opened, notes);
    });
  }

  undo(): void {
    const before = this.#opened().undos.pop();
    if (!before) return;
    this.#task.stop();
    this.page.draft = before.draft;
    const isSameSearch = before.method === this.page.method && before.seed === this.work.seed;
    this.#begin(isSameSearch ? before : undefined);
  }

  async #make(
    task: DocumentTask<object>,
    onFault: (error: unknown) => void,
    take: (made: MadeDocument<object>) => void,
  ): Promise<boolean> {
    let isTaken = false;
    await this.#task.run(async (signal) => {
      const made = await task(this.queue, signal);
      if (made) take(made);
      isTaken = made !== undefined;
    }, onFault);
    return isTaken;
  }

  #begin({ step, showsBest } = { step: 0, showsBest: false }): void {
    Object.assign(this.page, { step, showsBest });
    notify();
    setText(part("cursor"), "");
    this.onChange(true);
  }

  /** Gives whether anything changed. */
  #edit(changes: object, options: ChangeOptions = {}): boolean {
    const { draft } = this.page;
    const doc = { ...draft.doc, ...changes };
    if (isEqual(doc, draft.doc)) return false;
    const id = this.autosave.idFor(draft);
    const changedAt = Math.max(Date.now(), draft.changedAt + 1);
    const best = options.keepsSearch ? draft.best : undefined;
    this.#replace({ ...draft, id, changedAt, doc, example: "", best }, options);
    return true;
  }

  #replace(draft: Draft, { goesOn, loss, keepsSearch }: ChangeOptions, notes: string[] = []): void {
    const { undos, topic } = this.#opened();
    const wasLarge = topic.isLarge();
    this.#task.stop();
    if (!goesOn) undos.push({ ...this.page, seed: this.work.seed });
    undos.splice(0, undos.length - UNDO_STEPS);
    this.page.draft = draft;
    const needsSpeed = topic.isLarge() && !wasLarge && this.page.method !== "fastest";
    if (needsSpeed) this.page.method = "fastest";
    if (keepsSearch) this.onChange(false);
    else this.#begin();
    const speed = needsSpeed && "This one is large, so the search is now set to the fastest.";
    const text = [...notes, speed, loss].filter(Boolean).join(" ");
    if (loss) offerUndo(text, () => this.undo());
    else notify(text);
  }

  #opened() {
    const { name } = this.work;
    const opened = this.#topics.get(name) ?? {
      topic: this.definition.create(this.#context(name)),
      undos: [],
    };
    this.#topics.set(name, opened);
    return opened;
  }

  #context(name: TopicName): TopicContext<object> {
    const { work } = this;
    return {
      get doc() {
        return work.pages[name].draft.doc;
      },
      get seed() {
        return work.seed;
      },
      change: (changes, options) => this.#edit(changes, options),
      make: (task, loss) =>
        this.#make(task, notifyFailure, ({ doc, warnings = [] }) => {
          this.#edit(doc, { loss: [loss, ...notesOf(warnings)].join(" ") });
        }),
      prepare: (work) =>
        this.#preparation.run(
          (signal) => work(this.queue, signal).then(() => this.onChange(false)),
          notifyFailure,
        ),
      readers: (noun, kind, read) =>
        this.#readers(noun, kind, read, (task, onFault) => this.open(task, onFault)),
      say: (text) => {
        setText(part("cursor"), text);
        this.onChange(false);
      },
    };
  }
}
