// Passing messages, and the standing one for a solver that does not run.
import { focusBoard } from "../../board/board";
import {
  onClick,
  part,
  setAttribute,
  setText,
  whenAnyChanged,
  whenChanged,
} from "../../shared/dom";
import { retry } from "../../state/answer";
import { type Notice, notify, type State } from "../../state/state";
import type { Store } from "../../state/store";

const PASSING_MS = 6000;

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

export function mountNotices(store: Store): void {
  onClick(part("retry"), () => (store.state.loadFailure ? location.reload() : store.update(retry)));
  const dismiss = () => {
    store.update(notify(undefined));
    focusBoard();
  };
  onClick(part("notice-close"), dismiss);
  onClick(part("notice-offer"), () => {
    const offer = store.state.notice?.offer;
    dismiss();
    if (offer && "act" in offer) offer.act();
    else if (offer) store.update(offer.update);
  });
  store.subscribe(whenChanged(failureOf, renderFailure));
  store.subscribe(whenChanged((state: State) => state.notice, renderNotice));

  // "The link is copied" must not outlive the link.
  let timer: number | undefined;
  const expire = () => store.state.notice?.isPassing && store.update(notify(undefined));
  const restart = () => {
    clearTimeout(timer);
    timer = setTimeout(expire, PASSING_MS);
  };
  const linked = () => {
    const { doc, answer, mode, hidden } = store.state;
    return [doc, answer.shown?.digits, mode, hidden];
  };
  store.subscribe(whenChanged((state: State) => state.notice, restart));
  store.subscribe(whenAnyChanged(linked, expire));
}
