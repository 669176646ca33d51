// Finds the page's own links in a text, be it a sentence or a message's markup.

/** A fragment runs as far as the characters that one can hold. */
const FRAGMENT = /#p=(?:&amp;|[\w.*%&=+-]|,(?=\d))*/g;

function trimmed(link: string, standsAlone: boolean): string {
  if (link.includes("&")) return link.replaceAll("&amp;", "&").replace(/([^._*])[._*]+$/, "$1");
  // Outside a sentence, a dot after 81 cells that have dots is as likely a cell too many.
  if (standsAlone && /\.[^.]/.test(link)) return link;
  return link.replace(/^(#p=[\d._*x-]{81})[._*]+$/i, "$1");
}

/** The distinct fragments in `text`, and the text that is left without their links. */
export function linksIn(text: string): { links: string[]; rest: string } {
  const words = text.trim().split(/([\s"',;<>]+)/);
  const links = text.match(FRAGMENT)?.map((link) => trimmed(link, words.length === 1));
  const rest = words.filter((word) => !word.includes("#p=")).join("");
  return { links: [...new Set(links)], rest };
}
