// The saved games: one to a puzzle, so that no edit or import of a puzzle can cost a game.
// None is ever dropped, except by the player.
import { shapeOf } from "../../state/shape";
import { type Caption, captionOf, hasCaption, type PuzzleDocument } from "../../state/state";
import { decodeLink, encodeLink, needsVariants } from "../../state/storage/link";
import { loadVariants } from "../../workers/page-bindings";
import { type Game, isBegun } from "./game";
import { COLOURS } from "./palette";
import { blankPosition, type Patch, patched, patchOf } from "./position";

export const GAMES_KEY = "lexidoku-games";
const VERSION = 1;
/** A solved game further down the list than this gives up its undo history, to spare storage. */
const RECENT_GAMES = 10;

interface SavedGame extends Caption {
  link: string;
  /** The time spent on it. */
  seconds?: number;
  notes?: string[];
  solved?: boolean;
  cells: Patch;
  past: Patch[];
  future: Patch[];
}

/** The changes that storage has refused, by link, the latest last. No game stands for a removal. */
const refused = new Map<string, SavedGame | undefined>();

/** The latest first. Storage is read each time, since another tab may have written to it. */
function readStorage(): SavedGame[] {
  try {
    const { version, games } = JSON.parse(localStorage.getItem(GAMES_KEY) ?? "");
    return version === VERSION ? games.filter((game?: SavedGame) => game?.link) : [];
  } catch {
    return [];
  }
}

function withChange(games: SavedGame[], [link, changed]: [string, SavedGame | undefined]) {
  const others = games.filter((game) => game.link !== link);
  return changed ? [changed, ...others] : others;
}

const read = () => [...refused].reduce(withChange, readStorage());

/** A game without a move has only its time, and is not listed for the player to remove. */
const isWorthKeeping = ({ cells, past, future }: SavedGame, at: number) =>
  at < RECENT_GAMES || [cells, past, future].some((moves) => moves?.length !== 0);

const compact = (game: SavedGame, at: number) =>
  game.solved && at >= RECENT_GAMES ? { ...game, past: [], future: [] } : game;

/** Also tries again what was refused before, the latest first, since a removal makes room. */
function write(link: string, game: SavedGame | undefined): void {
  refused.delete(link);
  refused.set(link, game);
  for (const change of [...refused].reverse()) {
    try {
      const games = withChange(readStorage(), change).filter(isWorthKeeping).map(compact);
      localStorage.setItem(GAMES_KEY, JSON.stringify({ version: VERSION, games }));
      refused.delete(change[0]);
    } catch {
      // The change stays in `refused`.
    }
  }
}

/** Gives nothing for a game that is damaged, which then costs no other. */
function unpack(saved: SavedGame): Game | undefined {
  const { link, title, author, description, notes, solved, cells, past, future } = saved;
  try {
    const { puzzle } = decodeLink(link);
    const { size, inside } = shapeOf(puzzle);
    const isUpTo = (value: number, most: number) =>
      Number.isInteger(value) && value >= 0 && value <= most;
    const fits = ([cell, entry, marks, rubbedOut = 0, corners = 0, colour = 0]: Patch[number]) =>
      inside[cell] &&
      !(puzzle.givens[cell] && (entry || marks || corners)) &&
      isUpTo(entry, size) &&
      isUpTo(colour, COLOURS.length) &&
      [marks, rubbedOut, corners].every((mask) => isUpTo(mask, 2 ** size - 1));
    if (![cells, ...past, ...future].every((patch) => patch.every(fits))) return undefined;
    const position = patched(blankPosition(puzzle), cells);
    const labels = {
      title: title?.toString(),
      author: author?.toString(),
      description: description?.toString(),
      notes: notes?.map(String),
    };
    return { puzzle, link, ...labels, position, past, future, isSolved: solved === true };
  } catch {
    return undefined;
  }
}

/** Games under other rules are left out until their module, which this asks for, has loaded. */
export function savedGames(): Game[] {
  const games = read();
  if (games.some(({ link }) => needsVariants(link))) loadVariants().catch(() => {});
  return games.flatMap((saved) => unpack(saved) ?? []).filter(isBegun);
}

export function savedGame(link: string): Game | undefined {
  const saved = read().find((game) => game.link === link);
  return saved && unpack(saved);
}

/** The puzzle's saved game, or a new one. Its rules must be sound. */
export function gameOf(doc: PuzzleDocument): Game {
  const { puzzle, notes } = doc;
  const link = encodeLink(puzzle, 1n);
  const game = savedGame(link) ?? { link, position: blankPosition(puzzle), past: [], future: [] };
  return {
    ...game,
    puzzle,
    ...(hasCaption(doc) && captionOf(doc)),
    ...(notes?.length && { notes }),
  };
}

/** Each saved game's time, by its link. */
export const savedTimes = () =>
  new Map(read().map(({ link, seconds }) => [link, Math.max(0, Number(seconds) || 0)]));

/** Without `seconds`, the saved time stands. */
export function save(game: Game, seconds = savedTimes().get(game.link)): void {
  const { puzzle, link, notes, isSolved, position, past, future } = game;
  const cells = patchOf(position, blankPosition(puzzle));
  const solved = isSolved || undefined;
  write(link, { link, ...captionOf(game), notes, solved, seconds, cells, past, future });
}

/** Leaves the saved moves as they are, since another tab's may be newer. */
export function addTime(game: Game, more: number): void {
  const seconds = Math.round((savedTimes().get(game.link) ?? 0) + more);
  save(savedGame(game.link) ?? game, seconds);
}

export const remove = ({ link }: Game) => write(link, undefined);

/** The links of the games that will not outlive the page. */
export const unsavedLinks = () => [...refused].flatMap(([link, game]) => (game ? link : []));
