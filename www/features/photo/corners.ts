// The whole picture, with four handles to drag onto the grid's corners.
import { html, svg } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { claimFingerDrags } from "../../shared/finger-drag";

/** As parts of the picture's width and height. */
export type Corner = [x: number, y: number];

export function middleSquare({ naturalWidth, naturalHeight }: HTMLImageElement): Corner[] {
  const half = 0.38 * Math.min(naturalWidth, naturalHeight);
  const [x, y] = [half / naturalWidth, half / naturalHeight];
  return [
    [0.5 - x, 0.5 - y],
    [0.5 + x, 0.5 - y],
    [0.5 + x, 0.5 + y],
    [0.5 - x, 0.5 + y],
  ];
}

const NUDGES: Record<string, Corner> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const inside = (part: number) => Math.min(1, Math.max(0, part));

/** The content security policy forbids a style attribute, but not the style object. */
const styled = (properties: Record<string, string>) =>
  ref((element) => element instanceof HTMLElement && Object.assign(element.style, properties));

const draggable = (handle?: Element) => handle && claimFingerDrags(handle, () => true);

export function cornersView(
  image: HTMLImageElement,
  corners: Corner[],
  set: (corners: Corner[]) => void,
) {
  const handle = ([x, y]: Corner, at: number) => {
    const moveTo = (toX: number, toY: number) => set(corners.with(at, [inside(toX), inside(toY)]));
    const grab = ({ target, pointerId }: PointerEvent) =>
      (target as Element).setPointerCapture(pointerId);
    const drag = ({ target, pointerId, clientX, clientY }: PointerEvent) => {
      if (!(target as Element).hasPointerCapture(pointerId)) return;
      const { left, top, width, height } = image.getBoundingClientRect();
      moveTo((clientX - left) / width, (clientY - top) / height);
    };
    const nudge = (event: KeyboardEvent) => {
      const way = NUDGES[event.key];
      if (!way) return;
      event.preventDefault();
      const step = event.shiftKey ? 0.05 : 0.005;
      moveTo(x + way[0] * step, y + way[1] * step);
    };
    return html`<button
      type="button"
      aria-label="Corner ${at + 1}, ${Math.round(100 * x)}% across and ${Math.round(100 * y)}% down"
      ${styled({ left: `${100 * inside(x)}%`, top: `${100 * inside(y)}%` })}
      ${ref(draggable)}
      @pointerdown=${grab}
      @pointermove=${drag}
      @keydown=${nudge}
    ></button>`;
  };
  image.alt = "The picture";
  image.draggable = false;
  return html`<div id="photo-corners">
    ${image}
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      ${svg`<polygon points=${corners.join(" ")} />`}
    </svg>
    ${corners.map(handle)}
  </div>`;
}
