// The review of a picture: its reading to correct, or its corners to mark.
import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Reading } from "#bindings/photo.js";
import { focusBoard, showVerdict } from "../../board/board";
import { addDialog } from "../../shared/dialog";
import { create, part } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { plural } from "../../shared/numbers";
import { button } from "../../shared/templates";
import { sentence } from "../../shared/text";
import { load } from "../../state/editing";
import { type ModeName, notify } from "../../state/state";
import type { Store, Update } from "../../state/store";
import type { Outcome } from "../../workers/photo-worker";
import { type Corner, cornersView, middleSquare } from "./corners";
import { cellId, gridView, keyAction, keypadView } from "./grid";
import { entriesOf, givensOf, isCorrected, type Review, type Revise, reviewOf } from "./review";
import { remarksOf, summaryOf } from "./words";

export interface Picture {
  image: HTMLImageElement;
  /** With no corners, the grid is looked for. */
  read(corners: Corner[], signal: AbortSignal): Promise<Outcome>;
}

interface Marking {
  corners: Corner[];
  status?: string;
}

function canvasOf({ straightened }: Reading): HTMLCanvasElement {
  const side = Math.sqrt(straightened.length / 4);
  const size = { width: `${side}`, height: `${side}` };
  const canvas = create("canvas", {
    ...size,
    role: "img",
    "aria-label": "The picture, straightened",
  });
  canvas.getContext("2d")?.putImageData(new ImageData(straightened, side), 0, 0);
  return canvas;
}

/** The entries wait for Play, whichever mode comes first. */
const accepted =
  (review: Review, mode: ModeName): Update =>
  (state) => {
    const [givens, digits] = [givensOf(review), entriesOf(review)];
    const loaded = load({ puzzle: { givens } }, 1n, { mode })(state);
    return { ...loaded, entries: digits.some(Boolean) ? { givens, digits } : undefined };
  };

class ReviewDialog {
  readonly #dialog = addDialog("photo");
  readonly #rereading = new Latest();
  #review: Review | undefined;
  #straightened: HTMLCanvasElement | undefined;
  #marking: Marking | undefined;

  constructor(
    private readonly store: Store,
    private readonly picture: Picture,
    review: Review | undefined,
  ) {
    this.#dialog.addEventListener("close", () => this.#closed());
    this.#dialog.addEventListener("keydown", (event) => this.#key(event));
    this.#dialog.showModal();
    if (review) this.#begin(review);
    else this.#startMarking(middleSquare(picture.image));
  }

  #begin(review: Review): void {
    [this.#review, this.#marking] = [review, undefined];
    this.#straightened = canvasOf(review.reading);
    this.#draw();
    part(review.cells[review.selected]?.doubt ? cellId(review.selected) : "photo-accept").focus();
  }

  #startMarking(corners: Corner[]): void {
    this.#mark({ corners });
    part("photo-heading").focus();
  }

  #mark(marking: Marking): void {
    this.#marking = marking;
    this.#draw();
  }

  readonly #update = (revise: Revise) => {
    this.#review &&= revise(this.#review);
    this.#draw();
  };

  #key(event: KeyboardEvent): void {
    const action = keyAction(event);
    if (!action || this.#marking) return;
    event.preventDefault();
    this.#update(action);
    part(cellId(this.#review?.selected ?? 0)).focus();
  }

  #reread(corners: Corner[]): void {
    this.#mark({ corners, status: "Reading…" });
    const work = async (signal: AbortSignal) => {
      const outcome = await this.picture.read(corners, signal);
      if (outcome.kind !== "read") throw new Error(outcome.cause);
      this.#begin(reviewOf(outcome.reading));
    };
    this.#rereading.run(work, (error) =>
      this.#mark({ corners, status: sentence(causeOf(error).replace(/\.$/, "")) }),
    );
  }

  #accept(review: Review, mode: ModeName): void {
    this.#review = undefined;
    this.#dialog.close();
    this.store.update(accepted(review, mode));
    focusBoard();
    showVerdict();
  }

  #closed(): void {
    const review = this.#review;
    this.#rereading.stop();
    this.#dialog.remove();
    if (!isCorrected(review)) return;
    const offer = { label: "Undo", act: () => showReview(this.store, this.picture, review) };
    this.store.update(notify({ tone: "info", text: "Your corrections are discarded.", offer }));
  }

  #draw(): void {
    const [review, straightened] = [this.#review, this.#straightened];
    if (this.#marking) render(this.#markingView(this.#marking), this.#dialog);
    else if (review && straightened) render(this.#reviewView(review, straightened), this.#dialog);
  }

  #markingView({ corners, status }: Marking) {
    const warning = isCorrected(this.#review) ? " A new reading replaces your corrections." : "";
    const back = () => {
      this.#rereading.stop();
      if (this.#review) this.#begin(this.#review);
      else this.#dialog.close();
    };
    const move = (moved: Corner[]) => {
      this.#rereading.stop();
      this.#mark({ corners: moved });
    };
    return html`<div id="photo-head">
        <h2 id="photo-heading" tabindex="-1">Mark the corners</h2>
        <p class="small" aria-live="polite">${status ?? `Drag each ring onto a corner of the grid.${warning}`}</p>
      </div>
      ${cornersView(this.picture.image, corners, move)}
      <div id="photo-actions" class="row">
        ${button("Read this grid", () => this.#reread(corners), { class: "primary" })}
        ${button(this.#review ? "Back" : "Cancel", back)}
      </div>`;
  }

  #reviewView(review: Review, straightened: HTMLCanvasElement) {
    const entries = entriesOf({ ...review, keepsEntries: true }).filter(Boolean).length;
    const toggle = () => this.#update((old) => ({ ...old, keepsEntries: !old.keepsEntries }));
    const entriesSwitch = html`<label class="switch small">
      <input type="checkbox" role="switch" .checked=${live(review.keepsEntries)} @change=${toggle} />
      Keep ${plural(entries, "digit")} as my entries
    </label>`;
    return html`<div id="photo-head">
        <h2 id="photo-heading" tabindex="-1">Check the reading</h2>
        <p class="small" aria-live="polite">${summaryOf(review)}</p>
      </div>
      <div id="photo-review">
        ${gridView(review, this.#update)}
        <div id="photo-controls">${keypadView(review, straightened, this.#update)}</div>
        <div id="photo-remarks">
          ${entries > 0 ? entriesSwitch : ""}
          ${remarksOf(review).map((remark) => html`<p class="small">${remark}</p>`)}
        </div>
        ${straightened}
      </div>
      <div id="photo-actions" class="row">
        ${this.#waysOn(review)}
        ${button("Corners", () => this.#startMarking(review.reading.corners), { label: "Move the corners" })}
        ${button("Cancel", () => this.#dialog.close())}
      </div>`;
  }

  /** Someone who is playing, here or in the picture, is offered the game first. */
  #waysOn(review: Review) {
    const { mode } = this.store.state;
    const hasEntries = entriesOf(review).some(Boolean);
    const play: [string, ModeName] = [hasEntries ? "Play on" : "Play it", "play"];
    const stay: [string, ModeName] = [mode === "set" ? "Use it" : "Solve it", mode];
    const ways = mode === "play" ? [play] : hasEntries ? [play, stay] : [stay, play];
    return ways.map(([label, to], at) =>
      button(
        label,
        () => this.#accept(review, to),
        at === 0 ? { id: "photo-accept", class: "primary" } : {},
      ),
    );
  }
}

/** Without a review, it starts with the corners. */
export function showReview(store: Store, picture: Picture, review?: Review): void {
  new ReviewDialog(store, picture, review);
}
