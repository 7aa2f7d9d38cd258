// The markup of a view that is loaded later.
import { element, html } from "./dom";
import { showAllWords, vocabularies } from "./language";
import { showOnlyFor } from "./parts";
import type { Words } from "./words";

/** Each outermost element says where it goes, as in `data-place="afterend stage"`. */
export function addMarkup(markup: string, vocabulary: (words: Words) => object): void {
  const { content } = Object.assign(html("template"), { innerHTML: markup });
  for (const part of content.querySelectorAll<HTMLElement>("[data-place]")) {
    const [position, id] = (part.dataset.place ?? "").split(" ") as [InsertPosition, string];
    element(id).insertAdjacentElement(position, part);
  }
  vocabularies.push(vocabulary);
  showAllWords();
  showOnlyFor(document, document.body.dataset.mode ?? "");
}
