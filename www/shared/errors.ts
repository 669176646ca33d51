export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export function unfetchedReader(): never {
  throw new Error("the reader could not be fetched; check the connection, then reload");
}
