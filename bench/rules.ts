// The comparison on the published variants, which the native build and Chromium share.
import { geometricMean, largestBy, sum } from "./measure";
import { smoke } from "./settings";
import { type Row, speedUp, time } from "./table";

/** Seconds. A search is stopped here, and a peer that needs more than `HARD` has a hard puzzle. */
export const TIME_LIMIT = smoke ? 5 : 60;
export const HARD = 0.1;

/** Seconds, which are the time limit for a program that did not finish. */
export interface Result {
  name: string;
  ours: number;
  theirs: number;
}

export interface Floors {
  all?: number;
  hard: number;
  worst?: number;
}

/** Where only we were stopped, the time limit stands for our time, which flatters us. */
export function* compare(what: string, peer: string, all: Result[], floors: Floors): Iterable<Row> {
  const finished = all.filter(({ theirs }) => theirs < TIME_LIMIT);
  const hard = finished.filter(({ theirs }) => theirs > HARD);
  const mean = (label: string, results: Result[], floor?: number) => {
    const ours = geometricMean(results.map((result) => result.ours));
    const theirs = geometricMean(results.map((result) => result.theirs));
    const row = `${what}, geometric mean of ${results.length} ${label}`;
    return speedUp(row, ours, [peer, theirs], floor);
  };
  const worst = (label: string, results: Result[], floor?: number) => {
    const { name, ours, theirs } = largestBy(results, (result) => result.ours / result.theirs);
    return speedUp(`${what}, the worst of the ${label}: ${name}`, ours, [peer, theirs], floor);
  };
  if (finished.length === 0) return;
  yield mean("files", finished, floors.all);
  yield worst("files", finished);
  const slower = finished.filter(({ ours, theirs }) => ours > theirs);
  yield { what: `${what}, the files where ${peer} is faster`, ours: `${slower.length}` };
  for (const { name, ours, theirs } of slower) {
    console.error(`  ${name}: ${time(ours)} against ${time(theirs)}`);
  }
  if (hard.length > 0) {
    yield mean("hard ones", hard, floors.hard);
    yield worst("hard ones", hard, floors.worst);
    const total = (side: "ours" | "theirs") => sum(hard.map((result) => result[side]));
    yield speedUp(`${what}, all the hard ones`, total("ours"), [peer, total("theirs")]);
  }
  for (const { name, ours } of all.filter(({ theirs }) => theirs >= TIME_LIMIT)) {
    const isMet = ours < TIME_LIMIT;
    yield {
      what: `${what}, ${name}`,
      ours: isMet ? time(ours) : "stopped",
      against: `${peer} has no answer`,
      target: { text: `<= ${TIME_LIMIT} s`, met: isMet },
    };
  }
}
