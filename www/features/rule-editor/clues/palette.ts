// The searchable list of every kind of clue.
import type { RuleView } from "lexidoku-wasm";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { draw, drawViews } from "../../../board/drawing";
import { button, inputValue } from "../../../shared/templates";
import type { Spot } from "../../../state/shape";
import { hasKind } from "../changes";
import type { Plan } from "../plan";
import { type Entry, FAMILIES, POINTERS } from "./catalogue";
import { viewOfDraft } from "./draft";
import type { Typed } from "./fields";
import type { GestureName } from "./gestures";

export interface PaletteActions {
  search(query: string): void;
  choose(entry: Entry): void;
  openPane(name: string): void;
}

const PAIR: Spot[] = [
  [0, 0],
  [0, 1],
];

/** The cells of a sample of each gesture, and the part of the board that shows it. */
const SAMPLES: Partial<Record<GestureName, [Spot[][], string]>> = {
  edge: [[PAIR], "0.6 0.2 0.8 0.6"],
  corner: [[[...PAIR, [1, 0], [1, 1]]], "0.5 0.6 1 0.8"],
  mark: [[[[0, 0]]], "0 0 1 1"],
  margin: [[PAIR], "-1 0 1 1"],
  diagonal: [
    [
      [
        [0, 0],
        [1, 1],
      ],
    ],
    "-1 -1 1.1 1.1",
  ],
};

function sampleOf(entry: Entry, typed: Typed, size: number): RuleView | undefined {
  const [groups] = SAMPLES[entry.gesture] ?? [[PAIR]];
  return viewOfDraft({ entry, typed, groups, ticked: [] }, size);
}

/** What an entry asks, with its fields as they stand. */
export const sentenceOf = (entry: Entry, typed: Typed, size: number) =>
  sampleOf(entry, typed, size)?.sentence;

const samples = new Map<Entry, { icon: Element | typeof nothing; words: string }>();

/** An entry's small picture, and all the words that it is found by. */
function looksOf(entry: Entry) {
  const known = samples.get(entry);
  if (known) return known;
  const typed = { digits: "1 2", ...(entry.fields?.[0]?.isRequired && { value: "5" }) };
  const view = sampleOf(entry, typed, 9);
  const viewBox = SAMPLES[entry.gesture]?.[1] ?? "0 0 2 1";
  const icon = view?.marks.length
    ? draw("svg", { viewBox, "aria-hidden": "true" }, ...drawViews([view]))
    : nothing;
  const looks = {
    icon,
    words: `${entry.also ?? ""} ${entry.rule.rule} ${entry.about ?? view?.sentence}`,
  } as const;
  samples.set(entry, looks);
  return looks;
}

const folded = (text: string) => text.toLowerCase().replaceAll(/[^\p{L}\d]+/gu, " ");

/** Whether each word of the query starts a word of the text, or the two differ only in spaces. */
function matches(query: string, text: string): boolean {
  const [wanted, words] = [folded(query).trim(), ` ${folded(text)}`];
  const isJoined = wanted.length > 5 && words.replaceAll(" ", "").includes(wanted);
  return isJoined || wanted.split(" ").every((word) => words.includes(` ${word}`));
}

/** The entries that a query finds, by family; and the best of them, which is found by its label. */
function found(query: string) {
  const families = Object.entries(FAMILIES).map(([family, entries]) => {
    const isFound = (entry: Entry) =>
      matches(query, `${entry.label} ${family} ${looksOf(entry).words}`);
    return [family, entries.filter(isFound)] as const;
  });
  const all = families.flatMap(([, entries]) => entries);
  const best =
    all.find(({ label }) => folded(label) === folded(query.trim())) ??
    all.find(({ label, also }) => matches(query, `${label} ${also ?? ""}`)) ??
    all[0];
  return { families: families.filter(([, entries]) => entries.length > 0), best };
}

export function palette(query: string, chosen: Entry, plan: Plan, actions: PaletteActions) {
  const { families, best } = found(query);
  const pointers = POINTERS.filter(({ label, also }) => matches(query, `${label} ${also}`));
  const chip = (entry: Entry) =>
    entry.gesture === "switch"
      ? html`<label class="switch"><input type="checkbox" .checked=${live(hasKind(plan, entry.rule.rule))}
          @change=${() => actions.choose(entry)}>${entry.label}</label>`
      : button([looksOf(entry).icon, entry.label], () => actions.choose(entry), {
          pressed: entry === chosen,
        });
  const family = (name: string, chips: unknown[]) =>
    html`<div role="group" aria-label=${name}><p class="quiet" aria-hidden="true">${name}</p>${chips}</div>`;
  const elsewhere = pointers.map(({ label, pane }) => button(label, () => actions.openPane(pane)));
  const takeBest = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !query.trim()) return;
    if (best) actions.choose(best);
    else if (pointers[0]) actions.openPane(pointers[0].pane);
  };
  return html`<input type="text" id="clue-search" aria-label="Find a rule" placeholder="Find a rule"
      autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" .value=${live(query)}
      @input=${(event: Event) => actions.search(inputValue(event))} @keydown=${takeBest}>
    <div id="clue-kinds">
      ${families.map(([name, entries]) => family(name, entries.map(chip)))}
      ${pointers.length > 0 ? family("On other tabs", elsewhere) : nothing}
      ${best || pointers.length > 0 ? nothing : html`<p class="quiet">No rule has that name. Try “custom” for one of your own.</p>`}
    </div>`;
}
