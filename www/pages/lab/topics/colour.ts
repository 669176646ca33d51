// Graph colouring: a variable is a vertex, and a value its colour, from 1.
import { html } from "lit-html";
import { plural } from "../../../shared/numbers";
import { button } from "../../../shared/templates";
import { sentence } from "../../../shared/text";
import { ruledOut } from "../draw/edges";
import { onCircle, pairs } from "../draw/layout";
import type { Ink, Pen, Point } from "../draw/surface";
import { action, type Control, either, wholeNumber } from "../fields";
import { ask } from "../question";
import { readAsking } from "../readers";
import type {
  DocumentTask,
  Reader,
  Scene,
  Topic,
  TopicContext,
  TopicDefinition,
  Words,
} from "../topic";
import { type Enrolments, readEnrolments } from "./enrolments";
import {
  describeGraph,
  drawGraph,
  type GraphDocument,
  isDrawn,
  isGraph,
  laidOut,
  nameOf,
  type Placing,
  placing,
  radiusOf,
  sizeOf,
} from "./graph";
import { GraphEditor } from "./graph-editor";
import { australia, ENROLMENTS, grotzsch, petersen, queens } from "./graphs";
import { showTimetable } from "./timetable";

interface ColouringDocument extends GraphDocument {
  fewest: boolean;
  colours: number;
  /** While the graph is that of their exams. */
  enrolments: Enrolments | undefined;
}

/** Pale enough for dark figures in either scheme. They repeat; the figures never do. */
const TINTS: Ink[] = [
  "#f5b942",
  "#8ec9f0",
  "#79d2a6",
  "#f2a0c0",
  "#f3ec7a",
  "#c3aef2",
  "#f39b72",
  "#c9c9c9",
];
const FIGURES = "#1b1a17";
const MOST_COLOURS_LISTED = 8;
const MOST_VERTICES_LABELLED = 40;

const tintOf = (colour: number) => TINTS[(colour - 1) % TINTS.length] ?? FIGURES;
/** Course codes differ in their figures, so those are kept: "MATH 101" becomes "MA101". */
const abbreviated = (name: string) =>
  /\d/.test(name) ? name.replace(/^(\D{2})\D+/, "$1").slice(0, 6) : name.slice(0, 4);
const coloursIn = (answer: Uint32Array) => new Set(answer).size;
const withColours = (graph: GraphDocument, colours: number, fewest = false): ColouringDocument => ({
  enrolments: undefined,
  ...graph,
  colours,
  fewest,
});

const readGraph: Reader<ColouringDocument> = async ({ bytes, options }, queue, signal) => {
  const reading = await queue.run("readGraphFile", [bytes, options], signal);
  if ("question" in reading) return reading;
  return { doc: withColours(laidOut(reading.read), 3, true), warnings: reading.read.warnings };
};

const readExams: Reader<ColouringDocument> = async (...input) => {
  const made = await readEnrolments(...input);
  return "doc" in made ? { ...made, doc: withColours(made.doc, 3, true) } : made;
};

const showsDomains = ({ vertices }: ColouringDocument, { propagates, answer, frame }: Scene) =>
  propagates &&
  !answer &&
  vertices <= MOST_VERTICES_LABELLED &&
  Boolean(frame?.steps && frame.palette <= MOST_COLOURS_LISTED);

/** Under each vertex without a colour, those that it can still take. */
function drawDomains(
  pen: Pen,
  doc: ColouringDocument,
  { frame }: Scene,
  at: Placing,
  held: Uint32Array,
) {
  if (!frame) return;
  const colours = frame.palette;
  const palette = Array.from({ length: colours }, (_, index) => index + 1);
  const { gone, justGone } = ruledOut(frame);
  const isRoomy = doc.vertices * colours <= 36;
  const size = Math.min(pen.width / (isRoomy ? 24 : 32), isRoomy ? 18 : 13);
  for (let vertex = 0; vertex < doc.vertices; vertex++) {
    const [x, y] = at(vertex) ?? [0, 0];
    if (held[vertex] || frame.aside.includes(vertex)) continue;
    // The vertex that has nothing left is why the search turns back.
    if (palette.every((colour) => gone.has(`${vertex},${colour}`)))
      pen.disc([x, y], radiusOf(doc) * pen.width, "alarm-wash", "alarm", 3);
    for (const colour of palette) {
      const left = x + (colour - 1 - colours / 2) * size;
      const top = y + radiusOf(doc) * pen.width - size * 0.3;
      const isGone = gone.has(`${vertex},${colour}`);
      const centre: Point = [left + size / 2, top + size / 2];
      pen.box([left, top], size - 1, size, isGone ? "rule" : tintOf(colour));
      if (!isGone) pen.text(`${colour}`, centre, size * 0.85, FIGURES);
      else if (justGone.has(`${vertex},${colour}`)) pen.cross(centre, size / 3, "alarm", 2);
    }
  }
}

function drawVertices(
  pen: Pen,
  doc: ColouringDocument,
  scene: Scene,
  at: Placing,
  held: Uint32Array,
) {
  const radius = radiusOf(doc) * pen.width;
  const clique = new Set(scene.answer && doc.fewest ? scene.frame?.clique : []);
  const chosen = scene.answer ? undefined : scene.frame?.last.choice?.[0];
  for (const [vertex, colour] of held.entries()) {
    const [x, y] = at(vertex) ?? [0, 0];
    if (vertex === chosen)
      pen.disc([x, y], radius + 6, scene.frame?.last.isDead ? "alarm" : "accent");
    pen.disc(
      [x, y],
      radius,
      colour ? tintOf(colour) : "surface",
      "ink",
      clique.has(vertex) ? 4 : 1,
    );
    if (colour) pen.text(`${colour}`, [x, y], Math.max(radius * 1.15, 8), FIGURES, { bold: true });
  }
  if (doc.vertices > MOST_VERTICES_LABELLED) return;
  for (let vertex = 0; vertex < doc.vertices; vertex++) {
    const [x, y] = at(vertex) ?? [0, 0];
    const name = doc.names[vertex]?.slice(0, 14) ?? `v${vertex + 1}`;
    pen.tag(name, [x, Math.max(7, y - radius - (vertex === chosen ? 14 : 8))], 11);
  }
}

/** A graph too large for figures in its vertices: a ring, with an answer's colours side by side. */
function drawRing(pen: Pen, doc: ColouringDocument, held: Uint32Array, isAnswer: boolean): void {
  const order = Uint32Array.from(held.keys());
  if (isAnswer) order.sort((one, other) => (held[one] ?? 0) - (held[other] ?? 0));
  const at = placing(doc, pen.width, order);
  drawGraph(pen, doc, at);
  const dots = Math.min(doc.vertices, 1500);
  for (let dot = 0; dot < dots; dot++) {
    const vertex = order[Math.floor((dot * doc.vertices) / dots)] ?? 0;
    const colour = held[vertex];
    pen.disc(at(vertex) ?? [0, 0], colour ? 5 : 2, colour ? tintOf(colour) : "edge");
  }
  let first = 0;
  for (const [rank, vertex] of isAnswer ? order.entries() : []) {
    if (held[vertex] === held[order[rank + 1] ?? -1]) continue;
    const [x, y] = onCircle((first + rank) / 2, doc.vertices, 0.47);
    const hasRoom = rank + 1 - first > doc.vertices / 90;
    if (hasRoom) pen.text(`${held[vertex]}`, [x * pen.width, y * pen.width], 11, "ink");
    first = rank + 1;
  }
}

function draw(pen: Pen, doc: ColouringDocument, scene: Scene, editor: GraphEditor): void {
  const held = scene.answer ?? new Uint32Array(doc.vertices);
  if (!scene.answer)
    for (const [vertex, colour] of pairs(scene.frame?.set ?? [])) held[vertex] = colour;
  if (isDrawn(doc)) {
    const at = placing(doc, pen.width);
    drawGraph(pen, doc, at);
    drawVertices(pen, doc, scene, at, held);
    if (showsDomains(doc, scene)) drawDomains(pen, doc, scene, at, held);
    if (scene.isEditing) editor.draw(pen, at);
  } else {
    drawRing(pen, doc, held, scene.answer !== undefined);
  }
}

/** Says how a timetable's file was read, and offers to read it another way. */
function readingControl(context: TopicContext<ColouringDocument>): Control {
  const reread: DocumentTask<ColouringDocument> = async (queue, signal) => {
    const { enrolments, fewest, colours } = context.doc;
    if (!enrolments) return undefined;
    const { bytes, columns, summary } = enrolments;
    const text = `say what each column holds. So far: ${summary}`;
    const options = columns.length ? await ask({ text, choices: [], columns }, signal) : {};
    const made = options && (await readAsking(readExams, bytes, options)(queue, signal));
    return made && { ...made, doc: { ...made.doc, fewest, colours } };
  };
  const change = () => context.make(reread, "The file is read anew.");
  return () =>
    context.doc.enrolments &&
    html`<p id="reading">${sentence(context.doc.enrolments.summary)}</p>
      ${button("Change the columns…", change, { class: "plain" })}`;
}

/** A timetable's graph follows from its file, so a change of it must be asked for by name. */
function createEditor(context: TopicContext<ColouringDocument>): GraphEditor {
  const unlock = "Make it a plain graph";
  const loss = "It is now a plain graph, with no timetable to save.";
  const toGraph = action(unlock, () => context.change({ enrolments: undefined }, { loss }));
  return new GraphEditor(context, {
    reshape: (changes, options) => context.change({ ...changes, enrolments: undefined }, options),
    lock: () =>
      context.doc.enrolments && `The exams come from a file. To change them: “${unlock}”.`,
    tools: [() => context.doc.enrolments && toGraph()],
  });
}

function createWords(context: TopicContext<ColouringDocument>): Words {
  const noun = () => (context.doc.enrolments ? "slot" : "colour");
  const vertexName = (vertex: number) => context.doc.names[vertex] ?? `vertex ${vertex + 1}`;
  return {
    choice: (vertex, colour) => `${noun()} ${colour} for ${vertexName(vertex)}`,
    label: (vertex, colour) =>
      `${abbreviated(context.doc.names[vertex] ?? `v${vertex + 1}`)}=${colour}`,
    pruned: "option",
    forced: "colour",
    deadEnd: (propagates) =>
      propagates ? "The rest can no longer be coloured" : `A neighbour has that ${noun()}`,
    none: () => `No solution with ${plural(context.doc.colours, noun())}`,
    optimum: (answer) =>
      context.doc.fewest ? `${plural(coloursIn(answer), noun())}, the fewest possible` : undefined,
    cost: (colours) => (context.doc.fewest ? plural(colours, noun()) : undefined),
    bounds({ lower, upper }, { clique }) {
      const { fewest, colours } = context.doc;
      if (!fewest && clique.length <= colours) return "";
      const best = upper === undefined || upper === lower ? "" : `The best so far has ${upper}. `;
      const joined = clique.length > 1 ? `: a clique of ${clique.length} must all differ` : "";
      const isBeyond = fewest && joined && lower > clique.length;
      const proved = isBeyond ? `, and ${lower - 1} are proved too few` : "";
      return `${best}It takes at least ${plural(fewest ? lower : clique.length, noun())}${joined}${proved}.`;
    },
    answer: (colours) =>
      Array.from(colours, (colour, vertex) => `${nameOf(context.doc, vertex)}: ${colour}`).join(
        "\n",
      ),
  };
}

function createTopic(context: TopicContext<ColouringDocument>): Topic {
  const editor = createEditor(context);
  const graphs = "A DIMACS .col file, a list of edges or neighbours, or a matrix";
  return {
    question: [
      either("Find", "K colours", "Fewest colours", {
        get: () => context.doc.fewest,
        set: (fewest) => context.change({ fewest }),
      }),
      wholeNumber("K", [1, 100_000], {
        get: () => context.doc.colours,
        set: (colours) => context.change({ colours }),
        shown: () => !context.doc.fewest,
      }),
    ],
    source: [readingControl(context)],
    files: [
      ...context.readers("a graph", graphs, readGraph),
      ...context.readers("exams", "CSV of students and their exams", readExams),
    ],
    editor,
    words: createWords(context),
    instance() {
      const { vertices, edges, fewest, colours } = context.doc;
      return { kind: "colour", vertices, edges, colours: fewest ? undefined : colours };
    },
    isLarge: () => context.doc.vertices > MOST_VERTICES_LABELLED,
    draw: (pen, scene) => draw(pen, context.doc, scene, editor),
    caption(scene) {
      const { doc } = context;
      const exams = doc.enrolments
        ? " Exams that share a student are joined, and a colour is a time slot."
        : "";
      const clique =
        scene.answer && doc.fewest && isDrawn(doc) ? " Thick rims mark the clique." : "";
      const aside = scene.frame?.aside.length ? " One without them is set aside until last." : "";
      const domains = showsDomains(doc, scene)
        ? ` Small boxes are what a vertex can still take.${aside}`
        : "";
      return `${describeGraph(doc)}${exams}${clique}${domains}`;
    },
    async result(answer, queue, signal) {
      const { enrolments, names } = context.doc;
      if (!enrolments) return [];
      const sitters = Uint32Array.from(names, (_, exam) => enrolments.sitters[exam] ?? 0);
      const timetable = await queue.run("timetableOf", [names, sitters, answer], signal);
      return showTimetable(timetable, enrolments.sitters.length > 0);
    },
  };
}

export const colour: TopicDefinition<ColouringDocument> = {
  name: "Colouring",
  family: "colours",
  examples: {
    "Petersen graph": withColours(petersen(), 3),
    "Map of Australia": withColours(australia(), 3),
    "Grötzsch graph": withColours(grotzsch(), 3, true),
    "Queens on 6×6": withColours(queens(6), 6, true),
    "Exam timetable": readAsking(readExams, new TextEncoder().encode(ENROLMENTS)),
  },
  isDocument: isGraph,
  describe: (doc) => (doc.enrolments ? plural(doc.vertices, "exam") : sizeOf(doc)),
  create: createTopic,
};
