// The one passing message. It floats, so that nothing moves under a finger.
import { onClick, part, setText } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { sentence } from "../../shared/text";

let offered: (() => void) | undefined;

/** Shows a message, or with none takes it away. */
export function notify(text = "", isError = false): void {
  offered = undefined;
  part("notice").hidden = !text;
  part("notice").classList.toggle("error", isError);
  part("notice-undo").hidden = true;
  setText(part("notice-text"), text);
}

/** Says what was removed, with the button that brings it back. */
export function offerUndo(text: string, undo: () => void): void {
  notify(text);
  offered = undo;
  part("notice-undo").hidden = false;
}

export function mountNotice(): void {
  onClick(part("notice-undo"), () => offered?.());
  onClick(part("notice-close"), () => notify());
}

export const faultOf = (error: unknown) => sentence(causeOf(error).replace(/\.$/, ""));

export const notifyFailure = (error: unknown) => notify(faultOf(error), true);
