// The style sheet of <lexidoku-board>, in the colour scheme of the page round it.

/** board.css with its imports, from the bundler. */
declare const BOARD_STYLE: string;

const IN_THE_DARK = /\(prefers-color-scheme: ?dark\)/g;

/** The site follows the device. Another page is light unless its `color-scheme` says otherwise. */
export function styleSheetFor(element: Element): CSSStyleSheet {
  const schemes = getComputedStyle(element).colorScheme;
  const [always, never] = ["(min-width: 0)", "(max-width: 0)"];
  const when = !schemes.includes("dark") ? never : schemes.includes("light") ? "$&" : always;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(BOARD_STYLE.replace(IN_THE_DARK, when));
  return sheet;
}
