// The table in which a setter ticks the pairs of digits that a line allows.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../../../shared/templates";
import { range } from "../plan";

type Test = (first: number, second: number) => boolean;

const STARTS: Record<string, Test> = {
  "No pair": () => false,
  "Every pair": () => true,
  "One odd, one even": (first, second) => (first + second) % 2 === 1,
  "Both odd or both even": (first, second) => (first + second) % 2 === 0,
  "One divides the other": (first, second) => first % second === 0 || second % first === 0,
  "Not consecutive": (first, second) => Math.abs(first - second) !== 1,
  "The first is smaller": (first, second) => first < second,
};

const digitsTo = (size: number) => range(size).map((index) => index + 1);

/** The table is kept as text like any other field: "1:2 1:3". */
const textOf = (size: number, allows: Test) =>
  digitsTo(size)
    .flatMap((first) =>
      digitsTo(size).flatMap((second) => (allows(first, second) ? `${first}:${second}` : [])),
    )
    .join(" ");

export const pairsIn = (text: string, size: number) =>
  text
    .split(" ")
    .map((pair) => pair.split(":").map(Number))
    .filter((pair) => pair.every((digit) => digit <= size));

/** The arrows move among the boxes, which are one stop for Tab. */
function moveFocus(event: KeyboardEvent, size: number): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
  if (!step || !(event.currentTarget instanceof Element)) return;
  event.preventDefault();
  const boxes = [...event.currentTarget.querySelectorAll("input")];
  boxes[boxes.indexOf(event.target as HTMLInputElement) + step]?.focus();
}

export function pairTable(
  label: string,
  text: string,
  size: number,
  change: (text: string) => void,
) {
  const ticked = new Set(text.split(" "));
  const has: Test = (first, second) => ticked.has(`${first}:${second}`);
  const box = (first: number, second: number) => {
    const toggle = () =>
      change(textOf(size, (one, other) => has(one, other) !== (one === first && other === second)));
    return html`<td><label><input type="checkbox" aria-label="${first} then ${second}"
      tabindex=${first + second === 2 ? 0 : -1} .checked=${live(has(first, second))} @change=${toggle}></label></td>`;
  };
  const fills: Record<string, Test> = {
    ...STARTS,
    "These, in either order": (first, second) => has(first, second) || has(second, first),
    "The opposite of these": (first, second) => !has(first, second),
  };
  const fill = ([name, test]: [string, Test]) => button(name, () => change(textOf(size, test)));
  const row = (first: number) =>
    html`<tr><th scope="row">${first}</th>${digitsTo(size).map((second) => box(first, second))}</tr>`;
  return html`<div id="pair-table">
    <details><summary>Fill the table</summary><div class="row">${Object.entries(fills).map(fill)}</div></details>
    <table @keydown=${(event: KeyboardEvent) => moveFocus(event, size)}>
      <caption>${label}: a row’s digit, and then a column’s</caption>
      <tr><td></td>${digitsTo(size).map((digit) => html`<th scope="col">${digit}</th>`)}</tr>
      ${digitsTo(size).map(row)}
    </table>
  </div>`;
}
