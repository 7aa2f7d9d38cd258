// Where the page speaks: the status line, a notice that stays until dismissed, and screen readers.
import { element, find, write } from "./dom";
import { words } from "./language";
import type { Message } from "./words";

let noticed: Message | undefined;

export const say = (message: Message): void => write(element("status"), message(words));

/** For screen readers alone: what a sighted visitor reads off the board. */
export const whisper = (message: Message): void => write(element("spoken"), message(words));

export function notify(message: Message | undefined): void {
  noticed = message;
  element("notice").hidden = !message;
  write(find("#notice p", HTMLElement), message?.(words) ?? "");
}

/** After a change of language. */
export function speakAgain(): void {
  notify(noticed);
  whisper(() => "");
}
