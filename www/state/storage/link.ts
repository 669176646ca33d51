// The link: #p=<81 characters>, then optionally &c=<pencil marks>, the caption, &n=<position>,
// &m=<mode> and &h=1.
// Under other rules, p is a code for the variants' module. A classic link needs no module.
import { type Puzzle, readLink, writeLink } from "lexidoku-wasm";
import { currentPosition, requestSeek } from "../answer";
import { load } from "../editing";
import {
  type Caption,
  conceals,
  isWelcome,
  MODES,
  type ModeName,
  type PuzzleDocument,
  type SignedPosition,
  type State,
  type View,
} from "../state";
import type { Update } from "../store";

const SIZE = 9;
const CELLS = SIZE * SIZE;
const MASK_BASE = 32;

function decodeGivens(text: string): number[] {
  const stray = /[^\d._*x-]/iu.exec(text)?.[0];
  if (stray) throw new Error(`its puzzle has the character “${stray}”`);
  if (text.length !== CELLS)
    throw new Error(`its puzzle has ${text.length} cells, expected ${CELLS}`);
  return [...text].map((character) => Number(character) || 0);
}

function decodeCandidates(text: string): number[] {
  const masks = text.match(/../g)?.map((pair) => Number.parseInt(pair, MASK_BASE)) ?? [];
  const isWhole = text.length === 2 * CELLS && /^[\da-v]*$/.test(text);
  if (!isWhole || masks.some((mask) => mask >> SIZE))
    throw new Error("its pencil marks are damaged");
  return masks;
}

const fieldsOf = (hash: string) => new URLSearchParams(hash.replace(/^#/, ""));

/** Without the punctuation of a sentence, which mail and chat programs may take for the link's. */
const wordOf = (hash: string, key: string) =>
  fieldsOf(hash)
    .get(key)
    ?.replace(/([^\W_])[\W_]+$/, "$1");

export const needsVariants = (hash: string) => /^#(.*&)?p=v\d+-/.test(hash);

/** Throws where the puzzle is damaged. The position is left as text, for Rust to judge. */
export function decodeLink(hash: string): { puzzle: Puzzle; position: string } {
  const position = wordOf(hash, "n") || "1";
  if (needsVariants(hash)) return { puzzle: readLink(hash), position };
  const marks = wordOf(hash, "c");
  const givens = decodeGivens(fieldsOf(hash).get("p") ?? "");
  const puzzle = marks === undefined ? { givens } : { givens, candidates: decodeCandidates(marks) };
  return { puzzle, position };
}

/** Throws where the rules are unsound. */
export function encodeLink(puzzle: Puzzle, position: SignedPosition): string {
  const { givens, candidates, rules } = puzzle;
  if (rules) return `#${writeLink(puzzle)}&n=${position}`;
  const fields = [`p=${givens.map((digit) => digit || ".").join("")}`];
  if (candidates) {
    fields.push(
      `c=${candidates.map((mask) => mask.toString(MASK_BASE).padStart(2, "0")).join("")}`,
    );
  }
  // The position is always there, since mail and chat programs drop a link's trailing dots.
  return `#${fields.join("&")}&n=${position}`;
}

const CAPTION_KEYS = { title: "t", author: "a", description: "d" } as const;
export const CAPTION_LENGTHS = { title: 200, author: 200, description: 4000 };
const CAPTION_PARTS = ["title", "author", "description"] as const;

function encodeCaption(caption: Caption): string {
  const stated = CAPTION_PARTS.filter((part) => caption[part]?.trim());
  const fields = new URLSearchParams(
    stated.map((part) => [CAPTION_KEYS[part], `${caption[part]}`]),
  );
  return stated.length > 0 ? `&${fields}` : "";
}

const decodeCaption = (hash: string): Caption =>
  Object.fromEntries(
    CAPTION_PARTS.map((part) => [
      part,
      fieldsOf(hash)
        .get(CAPTION_KEYS[part])
        ?.slice(0, CAPTION_LENGTHS[part] + 1) || undefined,
    ]),
  );

/** It shows what its sender sees, and so gives away no answer that they do not. */
export function linkTo(doc: PuzzleDocument, position: SignedPosition, view: View): string {
  const { mode, hidden } = view;
  const link = encodeLink(doc.puzzle, position).replace("&n=", () => `${encodeCaption(doc)}&n=`);
  const inMode = mode === "solutions" ? "" : `&m=${mode}`;
  return link + inMode + (hidden && mode !== "play" ? "&h=1" : "");
}

/** The address bar stays bare until there is something to share. */
export const addressOf = (state: State) =>
  isWelcome(state) ? "" : linkTo(state.doc, currentPosition(state.answer), state);

export const hasPuzzle = (hash: string) => /^#(.*&)?p=/.test(hash);

function viewIn(hash: string, otherwise: ModeName): View {
  const mode = MODES.find((name) => wordOf(hash, "m")?.startsWith(name)) ?? otherwise;
  return { mode, hidden: fieldsOf(hash).has("h") };
}

export const concealsAnswer = (hash: string) => conceals(viewIn(hash, "solutions"));

/** The update that opens a link, in its mode or else in `otherwise`. Throws where it is damaged. */
export function openLink(hash: string, otherwise?: ModeName): Update {
  const { puzzle, position } = decodeLink(hash);
  const doc = { ...decodeCaption(hash), puzzle };
  return (state) => {
    const { mode, hidden } = viewIn(hash, otherwise ?? state.mode);
    // A player sees no answer either way, so their own switch stands.
    const view = { mode, hidden: hidden || (mode === "play" && state.hidden) };
    if (/^-?\d{1,40}$/.test(position)) return load(doc, BigInt(position), view)(state);
    const seek = requestSeek({ kind: "typed", text: position, opening: true });
    return seek(load(doc, 1n, view)(state));
  };
}
