// Has the service worker keep the site for use offline.
import { releaseKey } from "./release";

/** Call it once the page has what it needs, since it downloads all the rest. */
export async function keepOffline(): Promise<void> {
  const release = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content ?? "";
  try {
    // While this page is open it may yet load any file of its own release.
    const key = releaseKey(new URL("./", location.href).href, release);
    navigator.locks.request(key, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    await navigator.serviceWorker.register("./service-worker.js");
  } catch {
    // Plain HTTP, private windows and blocked storage have no service worker. Online, all works.
  }
}
