import { SIZE } from "../state/state";

/** The Rust messages start in lower case and have no full stop. */
export const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

export const cellName = (cell: number) =>
  `row ${Math.floor(cell / SIZE) + 1}, column ${(cell % SIZE) + 1}`;
