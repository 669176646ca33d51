// Passing messages, and the standing one for a solver that does not run.
import { focusBoard } from "../../board/board";
import { create, onClick, part, setAttribute, setText, whenChanged } from "../../shared/dom";
import { retry } from "../../state/answer";
import { load } from "../../state/editing";
import { type Notice, notify, type State } from "../../state/state";
import type { Store } from "../../state/store";

const DOUBLE_TAP_MS = 500;

function failureOf({ loadFailure, answer }: State): string {
  if (loadFailure) {
    return `The solver could not be loaded (${loadFailure}). Your puzzle is kept.`;
  }
  return answer.failure ? `${answer.failure} Your puzzle is kept.` : "";
}

function renderFailure(text: string): void {
  part("failure").hidden = !text;
  setText(part("failure-text"), text);
}

function renderNotice(notice: Notice | undefined): void {
  const card = part("notice");
  card.hidden = !notice;
  card.classList.toggle("error", notice?.tone === "error");
  setText(part("notice-text"), notice?.text ?? "");
  part("notice-offer").hidden = !notice?.offer;
  const label = notice?.offer?.label ?? "";
  setText(part("notice-offer"), label);
  // A screen reader's list of buttons would otherwise have two of one name.
  setAttribute(
    part("notice-offer"),
    "aria-label",
    label === "Undo" ? "Undo this change" : undefined,
  );
}

/** Takes the second tap of a double tap, which would land on whatever lay beneath the card. */
function shield(card: HTMLElement): void {
  const cover = create("div", { class: "shield" });
  cover.style.height = `${card.offsetHeight}px`;
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

export function mountNotices(store: Store): void {
  onClick(part("retry"), () => (store.state.loadFailure ? location.reload() : store.update(retry)));
  const dismiss = () => {
    shield(part("notice"));
    store.update(notify(undefined));
    focusBoard();
  };
  onClick(part("notice-close"), dismiss);
  onClick(part("notice-offer"), () => {
    const offer = store.state.notice?.offer;
    dismiss();
    if (offer) store.update("doc" in offer ? load(offer.doc) : offer.update);
  });
  store.subscribe(whenChanged(failureOf, renderFailure));
  store.subscribe(whenChanged((state: State) => state.notice, renderNotice));
}
