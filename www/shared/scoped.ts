/** Runs work under a signal that follows `signal`, and that stops whatever is left when it ends. */
export async function scoped<Result>(
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const ended = new AbortController();
  signal.throwIfAborted();
  signal.addEventListener("abort", () => ended.abort(signal.reason), { signal: ended.signal });
  return work(ended.signal).finally(() => ended.abort());
}
