// Seeded games to make pictures of.

const PUZZLES = [
  [
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
  ],
  [
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452",
  ],
] as const;

export class Dice {
  constructor(private state: number) {}

  /** A linear congruence, mixed so that neighbouring seeds part at once. */
  between(least: number, most: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    const mixed = Math.imul(this.state ^ (this.state >>> 15), 0x2c1b3c6d) >>> 0;
    return least + ((most - least) * mixed) / 2 ** 32;
  }

  chance = (probability: number) => this.between(0, 1) < probability;
  below = (bound: number) => Math.floor(this.between(0, bound));
  pick = <Item>(items: readonly Item[]) => items[this.below(items.length)] as Item;

  shuffled(count: number): number[] {
    const order: number[] = [];
    for (let item = 0; item < count; item++) order.splice(this.below(item + 1), 0, item);
    return order;
  }
}

/** Each has a number a cell. `marks` are the digits pencilled in it. */
export interface Game {
  givens: number[];
  entries: number[];
  marks: number[][];
}

export const lineOf = (digits: number[]) => digits.map((digit) => digit || ".").join("");
export const allDigits = ({ givens, entries }: Game) =>
  givens.map((given, cell) => given || (entries[cell] ?? 0));

/** `progress` is the part of the blanks that a player has filled, one of them perhaps wrongly. */
export function game(dice: Dice, progress = 0, hasMarks = false): Game {
  const [puzzle, solution] = dice.pick(PUZZLES);
  const lines = () =>
    dice.shuffled(3).flatMap((band) => dice.shuffled(3).map((line) => band * 3 + line));
  const [rows, columns, names] = [lines(), lines(), dice.shuffled(9)];
  const cells = rows.flatMap((row) => columns.map((column) => row * 9 + column));
  const digitAt = (from: number) => (names[Number(solution[from]) - 1] ?? 0) + 1;
  const givens = cells.map((from) => (puzzle[from] === "." ? 0 : digitAt(from)));
  const entries = cells.map((from, cell) =>
    !givens[cell] && dice.chance(progress) ? digitAt(from) : 0,
  );
  const slip = entries.findIndex(Boolean);
  if (slip >= 0 && dice.chance(0.4)) entries[slip] = ((entries[slip] ?? 0) % 9) + 1;
  const pencilled = () =>
    dice
      .shuffled(9)
      .slice(0, 1 + dice.below(5))
      .map((digit) => digit + 1)
      .sort();
  const marks = givens.map((given, cell) =>
    hasMarks && !given && !entries[cell] && dice.chance(0.5) ? pencilled() : [],
  );
  return { givens, entries, marks };
}
