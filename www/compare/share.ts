// The comparison as a link, and as a tag for another page.
import { readLink } from "#core";
import { elementAddress } from "#delivery";
import { element, html, onClicks, write } from "../dom";
import { chosenLanguage } from "../language";
import { linkTo } from "../navigation";
import { copy } from "../share";
import { pairsOf } from "../table/link";
import type { Message } from "../words";
import type { Panel } from "./panel";

function embedCode(pairs: string): string {
  const script = html("script", { src: elementAddress ?? "gemfall-board.js" });
  const board = document.createElement("gemfall-board");
  for (const [key, value] of readLink(pairs)) board.setAttribute(key, value);
  if (chosenLanguage) board.lang = chosenLanguage;
  return `${script.outerHTML}\n${board.outerHTML}`;
}

export const sharePanel: Panel = ({ table }) => {
  async function share(textOf: (pairs: string) => string, done?: Message): Promise<void> {
    // Loads anything typed. Text that is refused has its own report, and the board that it replaces is not copied.
    table.act((state) => state);
    const { state } = table;
    table.set({ shared: state.draft?.fault ?? (await copy(textOf(pairsOf(state)), done)) });
  }

  onClicks({
    "copy-link": () => share(linkTo),
    "copy-embed": () => share(embedCode, (words) => (elementAddress ? words.embedCopied : words.embedCopiedAlone)),
  });
  return ({ shared }, words) => write(element("share-report"), shared?.(words) ?? "");
};
