// What a page and the service worker agree on.

/** Names a release's cache, and the lock that its open pages share. A host may serve several sites. */
export const releaseKey = (scope: string, release: string) => `lexidoku ${scope} ${release}`;
