/** Work of which only the latest matters: starting it again stops the run before. */
export class Latest {
  #current: AbortController | undefined;

  /** Runs `work`, and passes on its failure unless it was stopped. */
  async run(work: (signal: AbortSignal) => Promise<void>, onFailure: (error: unknown) => void) {
    this.stop();
    this.#current = new AbortController();
    const { signal } = this.#current;
    await work(signal).catch((error) => signal.aborted || onFailure(error));
  }

  stop(): void {
    this.#current?.abort();
  }
}
