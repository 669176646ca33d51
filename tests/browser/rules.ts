// Whether a full grid keeps some rules, from their wording alone.
type Spot = [number, number];

export interface Rule {
  rule: string;
  cells?: Spot[];
  head?: Spot[];
  groups?: Spot[][];
  options?: Rule[][];
  value?: number;
  digits?: number[];
  allowed?: number[][];
  regex?: string;
  slow?: boolean;
}

const total = (digits: number[]) => digits.reduce((sum, digit) => sum + digit, 0);

function keeps(rule: Rule, grid: number[][]): boolean {
  const along = (spots: Spot[] = []) => spots.map(([row, column]) => grid[row][column]);
  const [digits, size, { value }] = [along(rule.cells), grid.length, rule];
  const [first, last] = [digits[0], digits[digits.length - 1]];
  const steps = (test: (one: number, next: number) => unknown) =>
    digits.slice(1).every((digit, at) => test(digits[at], digit));
  const near = ([row, column]: Spot, offsets: number[][]) =>
    offsets.flatMap(([down, right]) => grid[row + down]?.[column + right] || []);
  const sides = (spot: Spot) =>
    near(spot, [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]);
  const crusts = [digits.indexOf(1), digits.indexOf(size)].sort((one, other) => one - other);
  const tests: Record<string, () => unknown> = {
    thermometer: () => steps((one, next) => next - one >= (rule.slow ? 0 : 1)),
    whisper: () => steps((one, next) => 2 * Math.abs(one - next) >= size),
    renban: () => digits.toSorted().every((digit, at) => digit === Math.min(...digits) + at),
    palindrome: () => `${digits}` === `${digits.toReversed()}`,
    between: () => digits.slice(1, -1).every((digit) => (digit - first) * (digit - last) < 0),
    arrow: () => total(digits) === Number(along(rule.head).join("")),
    difference: () => Math.abs(first - last) === (value ?? 1),
    ratio: () => first === 2 * last || last === 2 * first,
    xv: () => total(digits) === value,
    "greater-than": () => first > last,
    odd: () => digits.every((digit) => digit % 2 === 1),
    even: () => digits.every((digit) => digit % 2 === 0),
    minimum: () => rule.cells?.every((spot, at) => digits[at] < Math.min(...sides(spot))),
    maximum: () => rule.cells?.every((spot, at) => digits[at] > Math.max(...sides(spot))),
    sum: () => total(digits) === value,
    contains: () => rule.digits?.every((digit) => digits.includes(digit)),
    "equal-sums": () => new Set(rule.groups?.map((group) => total(along(group)))).size === 1,
    clone: () => new Set(rule.groups?.map((group) => `${along(group)}`)).size === 1,
    "little-killer": () => total(digits) === value,
    sandwich: () => total(digits.slice(crusts[0] + 1, crusts[1])) === value,
    "x-sum": () => total(digits.slice(0, first)) === value,
    pairs: () => steps((one, next) => rule.allowed?.some((pair) => `${pair}` === `${one},${next}`)),
    pattern: () => new RegExp(`^(${rule.regex})$`).test(digits.join("")),
    "any-of": () => rule.options?.some((rules) => keepsRules({ rules }, grid)),
    "anti-knight": () =>
      grid.every((line, row) =>
        line.every(
          (digit, column) =>
            !near(
              [row, column],
              [
                [1, 2],
                [2, 1],
                [1, -2],
                [2, -1],
              ],
            ).includes(digit),
        ),
      ),
  };
  return Boolean(tests[rule.rule]());
}

export const keepsRules = ({ rules = [] }: { rules?: Rule[] }, grid: number[][]): boolean =>
  rules.every((rule) => keeps(rule, grid));
