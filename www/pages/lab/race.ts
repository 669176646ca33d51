// Two searches of one instance, each in a worker, up to their first solution or their end.

import type { Frame, Job } from "lexidoku-lab-wasm";
import { html, render } from "lit-html";
import { byId, onClick, part, setText } from "../../shared/dom";
import { Latest } from "../../shared/latest";
import { groupDigits, plural } from "../../shared/numbers";
import { drawChart, type Series } from "./draw/chart";
import { surface } from "./draw/surface";
import { verdictOf } from "./narrate";
import { reducedMotion } from "./player";
import { labQueue, RemoteSearch } from "./remote";
import type { Words } from "./topic";

const SIDES = ["Yours", "Rival"];
/** The chart's axis is logarithmic, so each point lies this many times further on. */
const GROWTH = 1.2;
const IDLE_MS = 5000;

interface Runner extends Series {
  frame?: Frame;
  ms: number;
  outcome: "running" | "finished" | "stopped";
}

interface Source {
  jobs(): Job[];
  /** Each side's settings, in a few words. */
  names(): string[];
  words(): Words;
  limitSeconds(): number;
  onFailure(error: unknown): void;
}

function renderTable(runners: Runner[], words: Words): void {
  const figure = (key: "nodes" | "backtracks" | "prunings" | "furthest") => (runner: Runner) =>
    groupDigits(runner.frame?.[key] ?? 0);
  const rows: Record<string, (runner: Runner) => string> = {
    Result({ frame, outcome }) {
      if (outcome === "running") return "Searching…";
      return frame && outcome === "finished" ? verdictOf(frame, words).title : "Stopped";
    },
    Nodes: figure("nodes"),
    Backtracks: figure("backtracks"),
    Prunings: figure("prunings"),
    "Most decided": figure("furthest"),
    Time: ({ ms }) => (ms < 1 ? "under 1 ms" : `${groupDigits(Math.round(ms))} ms`),
  };
  const row = ([title, cell]: [string, (runner: Runner) => string]) =>
    html`<tr><th scope="row">${title}</th>${runners.map((runner) => html`<td>${cell(runner)}</td>`)}</tr>`;
  const table = html`
    <thead><tr><td></td>${runners.map(({ name }) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${Object.entries(rows).map(row)}</tbody>`;
  render(table, part("race-table"));
}

function summary(runners: Runner[]): string {
  const parts = runners.map(({ name, frame, outcome }) => {
    const nodes = plural(frame?.nodes ?? 0, "node");
    return outcome === "finished" ? `${name}: ${nodes}.` : `${name}: stopped after ${nodes}.`;
  });
  return parts.join(" ");
}

/** Gives the function that stops a race and forgets it. */
export function mountRace(source: Source): () => void {
  const queues = SIDES.map(() => labQueue("lab race", IDLE_MS));
  const latest = new Latest();
  let runners: Runner[] = [];
  const redraw = surface(byId("chart", HTMLCanvasElement), (pen) => drawChart(pen, runners));
  const isRunning = () => runners.some(({ outcome }) => outcome === "running");

  const show = () => {
    part("race-result").hidden = !runners.length;
    setText(part("race-start"), isRunning() ? "Stop the race" : "Start the race");
    setText(part("race-text"), isRunning() ? "Racing…" : summary(runners));
    renderTable(runners, source.words());
    if (!isRunning() || !reducedMotion.matches) redraw();
  };
  const forget = () => {
    latest.stop();
    runners = [];
    show();
  };

  async function run(runner: Runner, search: RemoteSearch, deadline: number): Promise<void> {
    while (runner.outcome === "running") {
      const step = Math.floor((runner.frame?.steps ?? 0) * GROWTH) + 1;
      const { frame, ms } = await search.advance({ step, solution: 1 });
      runner.frame = frame;
      runner.ms += ms;
      runner.points.push([frame.nodes, frame.furthest]);
      if (frame.solutions || frame.tally.isOver) runner.outcome = "finished";
      else if (performance.now() > deadline) runner.outcome = "stopped";
      show();
    }
  }

  async function race(signal: AbortSignal): Promise<void> {
    const deadline = performance.now() + source.limitSeconds() * 1000;
    const jobs = source.jobs();
    const names = source.names().map((name, side) => `${name} (${SIDES[side]?.toLowerCase()})`);
    runners = names.map((name) => ({ name, points: [], ms: 0, outcome: "running" }));
    show();
    await Promise.all(
      runners.map((runner, index) => {
        const [queue, job] = [queues[index], jobs[index]];
        return queue && job && run(runner, new RemoteSearch(queue, job, signal), deadline);
      }),
    );
  }

  onClick(part("race-start"), () => {
    if (isRunning()) {
      latest.stop();
      for (const runner of runners) if (runner.outcome === "running") runner.outcome = "stopped";
      show();
    } else {
      latest.run(race, (error) => {
        forget();
        source.onFailure(error);
      });
    }
  });
  return forget;
}
