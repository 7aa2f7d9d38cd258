// Where the page speaks: the status line, a notice that stays until dismissed, and screen readers.
import { element, find, write } from "./dom";
import { words } from "./language";
import type { Message } from "./words";

let noticed: Message | undefined;
let retry: (() => void) | undefined;

export const say = (message: Message): void => write(element("status"), message(words));

/** For screen readers alone: what a sighted visitor reads off the board. */
export const whisper = (message: Message): void => write(element("spoken"), message(words));

/** With `again`, the notice has a button that calls it. */
export function notify(message: Message | undefined, again?: () => void): void {
  [noticed, retry] = [message, again];
  element("retry").hidden = !again;
  element("notice").hidden = !message;
  write(find("#notice p", HTMLElement), message?.(words) ?? "");
}

export function tryAgain(): void {
  const again = retry;
  notify(undefined);
  again?.();
}

/** After a change of language or of view. */
export function speakAgain(): void {
  notify(noticed, retry);
  whisper(() => "");
}
