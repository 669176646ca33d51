// What a clue needs besides its cells, as typed, and what the puzzle file makes of it.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { inputValue } from "../../../shared/templates";
import { pairsIn, pairTable } from "./pair-table";

export interface Field {
  /** Its key in the puzzle file. */
  key: string;
  label: string;
  kind: "number" | "numbers" | "digits" | "text" | "switch" | "pairs";
  /** What holds where it is left empty, or an example. */
  placeholder?: string;
  isRequired?: boolean;
  /** A number that may be below 0. */
  isSigned?: boolean;
  /** Though required, it serves the next clue too. */
  isKept?: boolean;
}

/** By key. A switch is on with any text. */
export type Typed = Record<string, string>;

function wholeNumber(text: string, { label }: Field): number {
  if (/^-?\d{1,9}$/.test(text)) return Number(text);
  throw new Error(`${label}: “${text}” is not a whole number.`);
}

/** Nothing for an empty field. Throws, in words, at text that is no value. */
export function valueOfField(field: Field, typed: Typed, size: number): unknown {
  const raw = typed[field.key]?.trim();
  if (!raw) return undefined;
  const text = raw.normalize("NFKC").replaceAll("−", "-");
  const parts = text.split(/[\s,;]+/).filter(Boolean);
  switch (field.kind) {
    case "number":
      if (text.startsWith("-") && !field.isSigned)
        throw new Error(`${field.label}: it cannot be below 0.`);
      return wholeNumber(text, field);
    case "numbers":
      return parts.map((part) => wholeNumber(part, field));
    case "digits":
      return (size > 9 ? parts : [...parts.join("")]).map((part) =>
        Math.abs(wholeNumber(part, field)),
      );
    case "pairs":
      return pairsIn(text, size);
    case "switch":
      return true;
    case "text":
      return raw;
  }
}

export function control(field: Field, typed: Typed, size: number, change: (text: string) => void) {
  const { key, label, kind, placeholder, isSigned } = field;
  const text = typed[key] ?? "";
  if (kind === "pairs") return pairTable(label, text, size, change);
  if (kind === "switch") {
    return html`<label class="switch"><input type="checkbox" .checked=${live(Boolean(text))}
      @change=${() => change(text ? "" : "on")}>${label}</label>`;
  }
  // A phone's numeric keyboard has neither a minus nor a space.
  const isNumeric = (kind === "number" && !isSigned) || (kind === "digits" && size <= 9);
  return html`<label class="field">${label}
    <input type="text" name=${key} autocomplete="off" autocapitalize="off" spellcheck="false"
      inputmode=${isNumeric ? "numeric" : nothing} placeholder=${placeholder ?? nothing}
      .value=${live(text)} @input=${(event: Event) => change(inputValue(event))}>
  </label>`;
}
