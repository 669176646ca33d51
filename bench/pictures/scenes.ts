// Pages that look like an app's screen, or like a photo of a newspaper. They share no code with
// the cells that the model is trained on.
import type { Page } from "@playwright/test";
import { type Dice, type Game, game } from "./games";

export interface Scene {
  game: Game;
  html: string;
  width: number;
  height: number;
  /** The JPEG quality; without one it is a PNG. */
  quality?: number;
}

/** The model has not seen DejaVu. */
const FONTS = [
  "DejaVu Sans",
  "DejaVu Serif",
  "DejaVu Sans Condensed",
  "DejaVu Sans Mono",
  "Liberation Sans",
  "Liberation Serif",
];
const WORDS =
  "Fill the grid so that every row, column and box holds each of 1 to 9. Solution on page 24. ";

interface Look {
  cell: number;
  paper: string;
  thin: string;
  thick: string;
  given: string;
  entry: string;
  /** CSS for some cells. */
  extra?: (cell: number) => string;
  /** Rounded tiles with gaps, in place of lines. */
  isTiled?: boolean;
}

function board({ givens, entries, marks }: Game, look: Look, dice: Dice): string {
  const { cell: side, isTiled } = look;
  const size = side * dice.between(0.44, 0.85);
  const [thin, thick] = [Math.max(1, side / 45), Math.max(2, side * dice.between(0.03, 0.08))];
  const isCentred = dice.chance(0.3);
  const pencil = (digits: number[]) => {
    const place = (digit: number) =>
      isCentred
        ? ""
        : `position:absolute;width:33%;text-align:center;left:${((digit - 1) % 3) * 33}%;top:${Math.floor((digit - 1) / 3) * 32 + 4}%`;
    const marked = digits.map((digit) => `<span style="${place(digit)}">${digit}</span>`);
    return `<span style="font:${Math.min(side * 0.27, size * 0.48)}px/1 sans-serif;opacity:.75">${marked.join("")}</span>`;
  };
  const cells = givens.map((given, at) => {
    const edge = (line: number) =>
      line % 3 === 2 ? `${thick}px solid ${look.thick}` : `${thin}px solid ${look.thin}`;
    const frame = isTiled
      ? `margin:${side / 25}px;border-radius:18%`
      : `border-right:${edge(at % 9)};border-bottom:${edge(Math.floor(at / 9))}`;
    const style = `position:relative;display:grid;place-items:center;background:${look.paper};${frame};${given ? look.given : look.entry};${look.extra?.(at) ?? ""}`;
    return `<div style="${style}">${given || entries[at] || pencil(marks[at] ?? [])}</div>`;
  });
  const border = isTiled ? "" : `border:solid ${look.thick};border-width:${thick}px 0 0 ${thick}px`;
  return `<div style="display:inline-grid;grid-template:repeat(9,${side}px)/repeat(9,${side}px);font:${size}px/1 '${dice.pick(FONTS)}';${border}">${cells.join("")}</div>`;
}

/** The backdrop, the cells, thin and thick lines, givens, entries and a highlight. */
const THEMES = [
  ["#fff", "#fff", "#c4cad6", "#33425a", "#33425a", "#2f62c4", "#e0eaf4"],
  ["#f4f0e6", "#fffdf6", "#aaa", "#111", "#111", "#1a7a3a", "#fbe9a0"],
  ["#121212", "#1e1e1e", "#3c3c3c", "#999", "#eee", "#6fb0ff", "#33404f"],
  ["#0d1b2e", "#182c48", "#0d1b2e", "#000", "#f2f2f2", "#ffc857", "#2c4a75"],
  ["#000", "#000", "#444", "#ccc", "#fff", "#8c8c8c", "#2a2a2a"],
  ["#7a4b28", "#efd9ae", "#b89460", "#5a3417", "#3a220e", "#b02318", "#e2bd78"],
] as const;

export function screenshot(dice: Dice): Scene {
  const [backdrop, paper, thin, thick, given, entry, wash] = dice.pick(THEMES);
  const [width, height] = dice.pick([
    [1170, 2532],
    [720, 1520],
    [390, 844],
    [1920, 1080],
    [1280, 720],
  ] as const);
  const played = game(dice, dice.pick([0, 0.2, 0.6]), dice.chance(0.5));
  const cell = Math.floor(
    (Math.min(width, height) * (width < height ? 0.94 : dice.between(0.45, 0.8))) / 9,
  );
  const [cursor, isByWeight] = [dice.below(81), dice.chance(0.2)];
  const extra = (at: number) => {
    if (at === cursor)
      return dice.pick([
        `background:${entry};color:${paper}`,
        `box-shadow:inset 0 0 0 ${cell / 14}px ${entry}`,
      ]);
    return at % 9 === cursor % 9 || Math.floor(at / 9) === Math.floor(cursor / 9)
      ? `background:${wash}`
      : "";
  };
  const look: Look = {
    ...{ cell, paper, thin, thick, extra },
    given: `color:${given};font-weight:${isByWeight || dice.chance(0.3) ? 700 : 400}`,
    entry: `color:${isByWeight ? given : entry}`,
    isTiled: backdrop !== paper && dice.chance(0.25),
  };
  const key = (digit: string) =>
    `<span style="display:inline-block;width:${cell * 0.8}px;margin:${cell / 12}px;background:${wash};border-radius:20%">${digit}</span>`;
  const html = `<body style="margin:0;background:${backdrop};color:${given};text-align:center;font:${cell / 2}px/1.7 sans-serif">
    <div>Hard · 12:47</div>${board(played, look, dice)}<div>${[..."123456789"].map(key).join("")}</div>`;
  return { game: played, html, width, height, quality: dice.chance(0.4) ? 70 : undefined };
}

const CAMERAS: [number, number][] = [
  [1200, 1600],
  [1280, 960],
  [720, 1280],
];

export function photo(dice: Dice, [width, height] = dice.pick(CAMERAS)): Scene {
  const short = Math.min(width, height);
  const cell = (short * dice.between(0.4, 0.75)) / 9;
  const [paper, ink] = [
    dice.pick(["#f1efe8", "#d9d5c7", "#e9cfbf"]),
    dice.pick(["#222", "#333", "#24386b"]),
  ];
  const isShaded = dice.chance(0.3);
  const extra = (at: number) =>
    isShaded && (Math.floor(at / 27) + Math.floor((at % 9) / 3)) % 2 ? "background:#0002" : "";
  const given = `color:${dice.pick([ink, ink, "#b3302c"])};font-weight:${dice.pick([400, 700])}`;
  const printed = game(dice);
  const grid = board(
    printed,
    { cell, paper: "none", thin: dice.pick([ink, "#888"]), thick: ink, given, entry: "", extra },
    dice,
  );
  const turn = dice.pick([0, 0, 0, 90, 180, 270]) + dice.between(-14, 14);
  const view = `perspective(${2 * short}px) rotateX(${dice.between(-28, 28)}deg) rotateY(${dice.between(-22, 22)}deg) rotate(${turn}deg)`;
  const layer = "position:absolute;inset:0";
  const html = `<body style="margin:0;overflow:hidden;background:#5b4630;color:${ink}">
    <svg width="0" height="0" style="position:absolute">
      <filter id="bend"><feTurbulence type="fractalNoise" baseFrequency="${0.1 / cell}" seed="${dice.below(999)}"/>
        <feDisplacementMap in="SourceGraphic" scale="${cell * dice.between(0, 1.1)}" xChannelSelector="R" yChannelSelector="G"/></filter>
      <filter id="grain"><feTurbulence type="fractalNoise" baseFrequency="0.45"/></filter>
    </svg>
    <div style="${layer};filter:url(#bend) blur(${cell * dice.between(0.01, 0.04)}px)">
      <div style="position:absolute;inset:-8%;overflow:hidden;transform:${view};background:${paper};font:${cell * 0.33}px/1.2 serif;text-align:justify">
        ${WORDS.repeat(260)}
        <div style="position:absolute;left:50%;top:50%;translate:-50% -50%;padding:${cell * dice.between(0.15, 0.8)}px;background:${paper};line-height:0">${grid}</div>
      </div>
    </div>
    <div style="${layer};background:linear-gradient(${dice.below(360)}deg,#0000 ${dice.between(20, 50)}%,rgb(20 10 0/${dice.between(0.1, 0.6)}) ${dice.between(52, 90)}%)"></div>
    <div style="${layer};filter:url(#grain);opacity:${dice.between(0.05, 0.25)}"></div>`;
  return { game: printed, html, width, height, quality: 50 + dice.below(40) };
}

/** Draws a scene in `page`, and gives the bytes of its file. */
export async function shoot(page: Page, { html, width, height, quality }: Scene): Promise<Buffer> {
  await page.setViewportSize({ width, height });
  await page.setContent(html);
  return page.screenshot({ type: quality ? "jpeg" : "png", quality });
}
