// Who sits which exams: the file behind a timetable's graph, and how it was read.
import type { Column, ReadOptions } from "#bindings/lab-readers.js";
import { isEqual } from "../../../shared/equal";
import type { WorkerQueue } from "../../../solver/queue";
import { pairs } from "../draw/layout";
import type { Reader } from "../topic";
import type { LabTasks } from "../worker";
import { type GraphDocument, laidOut } from "./graph";

const MOST_READINGS = 40;

export interface Enrolments {
  /** The file, kept so that its columns can be chosen again. */
  bytes: Uint8Array;
  columns: Column[];
  /** Which columns were read, and how many students and exams they hold. */
  summary: string;
  /** How many students sit each exam. Empty where that is not known. */
  sitters: number[];
}

export const readEnrolments: Reader<GraphDocument & { enrolments: Enrolments }> = async (
  { bytes, options },
  queue,
  signal,
) => {
  const reading = await queue.run("readEnrolmentsFile", [bytes, options], signal);
  if ("question" in reading) return reading;
  const { graph, columns, summary, sitters } = reading.read;
  const enrolments = { bytes, columns, summary, sitters };
  return { doc: { ...laidOut(graph), enrolments }, warnings: graph.warnings };
};

const namesOf = ({ names }: GraphDocument) => names.map((name) => name.normalize());

/** The exams and the pairs that share a student, whatever their numbering. */
function contentOf(graph: GraphDocument): string[] {
  const names = namesOf(graph);
  const joined = [...pairs(graph.edges)].map((ends) => ends.map((end) => names[end]).sort());
  return [...names, ...joined].map((each) => JSON.stringify(each)).sort();
}

/** For a graph that was saved with only its file's text: finds the reading that gives that graph. */
export async function recoverEnrolments(
  graph: GraphDocument,
  csv: string,
  queue: WorkerQueue<LabTasks>,
) {
  const [bytes, { signal }] = [new TextEncoder().encode(csv), new AbortController()];
  const candidates: ReadOptions[] = [{}];
  for (const options of candidates) {
    const reading = await readEnrolments({ bytes, options }, queue, signal).catch(() => undefined);
    if (reading && "question" in reading) {
      const choices = reading.question.choices.slice(0, MOST_READINGS - candidates.length);
      candidates.push(...choices.map((choice) => choice.options));
    } else if (reading && isEqual(contentOf(reading.doc), contentOf(graph))) {
      const { enrolments } = reading.doc;
      const sitters = new Map(namesOf(reading.doc).map((at, i) => [at, enrolments.sitters[i]]));
      return { ...enrolments, sitters: namesOf(graph).map((name) => sitters.get(name) ?? 0) };
    }
  }
  const summary = "these exams may not be those of the file they came from, so read it again";
  return { bytes, columns: [], summary, sitters: [] } satisfies Enrolments;
}
