/** Storage may be forbidden, full or damaged, and the page works without it. */
export function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
