import { create } from "./dom";

const KEEP_FILE_MS = 60_000;

/** Hands a file to the browser as a download. */
export function save(file: File): void {
  const href = URL.createObjectURL(file);
  create("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
