// A canvas that follows its size and the colour scheme, and the few strokes that the pictures need.

const INKS = [
  "surface",
  "ink",
  "quiet",
  "rule",
  "edge",
  "accent",
  "accent-wash",
  "cursor-wash",
  "alarm",
  "alarm-wash",
  "good",
] as const;

export type Ink = (typeof INKS)[number] | `#${string}`;
export type Point = readonly [x: number, y: number];

export class Pen {
  readonly #style: CSSStyleDeclaration;
  readonly #inks: Map<string, string>;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly width: number,
    readonly height: number,
  ) {
    this.#style = getComputedStyle(context.canvas);
    this.#inks = new Map(INKS.map((ink) => [ink, this.#style.getPropertyValue(`--${ink}`)]));
    context.textBaseline = "middle";
    context.lineCap = context.lineJoin = "round";
  }

  colour(ink: Ink): string {
    return this.#inks.get(ink) ?? ink;
  }

  /** One of the colours of rules, by its name. */
  shade(name: string): string {
    return this.#style.getPropertyValue(`--ink-${name}`);
  }

  box([x, y]: Point, width: number, height: number, ink: Ink): void {
    this.context.fillStyle = this.colour(ink);
    this.context.fillRect(x, y, width, height);
  }

  /** Strokes each run of points. */
  lines(runs: Iterable<readonly Point[]>, ink: Ink, width = 1, dash: number[] = []): void {
    const { context } = this;
    this.#setStroke(ink, width, dash);
    // One path that crosses itself thousands of times takes far longer than its lines do alone.
    for (const run of runs) {
      context.beginPath();
      for (const [x, y] of run) context.lineTo(x, y);
      context.stroke();
    }
  }

  disc([x, y]: Point, radius: number, fill?: Ink, rim?: Ink, width = 1, dash: number[] = []): void {
    const { context } = this;
    context.beginPath();
    context.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
    if (fill) {
      context.fillStyle = this.colour(fill);
      context.fill();
    }
    if (!rim) return;
    this.#setStroke(rim, width, dash);
    context.stroke();
  }

  cross([x, y]: Point, reach: number, ink: Ink, width = 1.5): void {
    const stroke = (lean: number): Point[] => [
      [x - reach, y - lean],
      [x + reach, y + lean],
    ];
    this.lines([stroke(reach), stroke(-reach)], ink, width);
  }

  text(text: string, [x, y]: Point, size: number, ink: Ink, style: Lettering = {}): void {
    const { context } = this;
    context.font = `${style.bold ? 700 : 400} ${size}px system-ui, "Liberation Sans", sans-serif`;
    context.textAlign = style.align ?? "center";
    context.fillStyle = this.colour(ink);
    context.fillText(text, x, y + size * 0.05);
  }

  /** Text with a halo, which can be read on top of lines. */
  tag(text: string, [x, y]: Point, size: number, ink: Ink = "quiet"): void {
    const { context } = this;
    this.text(text, [x, y], size, "#0000");
    const reach = context.measureText(text).width / 2 + 2;
    const within: Point = [Math.min(Math.max(x, reach), this.width - reach), y];
    this.#setStroke("surface", 4, []);
    context.strokeText(text, within[0], y + size * 0.05);
    this.text(text, within, size, ink);
  }

  #setStroke(ink: Ink, width: number, dash: number[]): void {
    const { context } = this;
    context.strokeStyle = this.colour(ink);
    context.lineWidth = width;
    context.setLineDash(dash);
  }
}

interface Lettering {
  bold?: boolean;
  align?: CanvasTextAlign;
}

/** Gives a function that asks for `draw` to be run, which happens at most once a frame. */
export function surface(canvas: HTMLCanvasElement, draw: (pen: Pen) => void): () => void {
  let isAsked = false;
  const paint = () => {
    isAsked = false;
    const { clientWidth: width, clientHeight: height } = canvas;
    const context = canvas.getContext("2d");
    if (!context || !width) return;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    draw(new Pen(context, width, height));
  };
  const ask = () => {
    if (!isAsked) requestAnimationFrame(paint);
    isAsked = true;
  };
  new ResizeObserver(ask).observe(canvas);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ask);
  return ask;
}
