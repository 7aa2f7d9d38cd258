// The two places where the page speaks: the status line, and a notice that stays until dismissed.
import { element, find } from "./dom";
import { type Message, words } from "./words";

const notice = element("notice");
find("button", HTMLButtonElement, notice).addEventListener("click", () => notify(undefined));

export function say(...messages: (Message | undefined)[]): void {
  const text = messages.flatMap((message) => message?.(words) ?? []).join(" ");
  if (element("status").textContent !== text) element("status").textContent = text;
}

export function notify(message: Message | undefined): void {
  notice.hidden = !message;
  find("p", HTMLElement, notice).textContent = message?.(words) ?? "";
}
