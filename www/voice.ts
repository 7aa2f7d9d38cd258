// Where the page speaks: the status line, a notice that stays until dismissed, and screen readers.
import { element, find } from "./dom";
import { joined, type Message, onLanguage, words } from "./words";

const notice = element("notice");
let noticed: Message | undefined;
onLanguage(() => {
  notify(noticed);
  whisper("");
});
find("button", HTMLButtonElement, notice).addEventListener("click", () => notify(undefined));

export function say(...messages: (Message | undefined)[]): void {
  const text = joined(...messages)(words);
  if (element("status").textContent !== text) element("status").textContent = text;
}

export function notify(message: Message | undefined): void {
  noticed = message;
  notice.hidden = !message;
  find("p", HTMLElement, notice).textContent = message?.(words) ?? "";
}

/** For screen readers alone: what a sighted visitor reads off the board. */
export function whisper(text: string): void {
  element("spoken").textContent = text;
}
