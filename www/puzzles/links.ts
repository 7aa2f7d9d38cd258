// The card that opens a pasted puzzle, and copies the one shown.
import { element, input, onClicks, write } from "../dom";
import { words } from "../language";
import { linkTo } from "../navigation";
import { refusing } from "../refusals";
import { copy } from "../share";
import { notify } from "../voice";
import { type Message, messageOf, Refusal } from "../words";
import { type Opening, opened, openLink, pairsOf, parsed, type Task } from "./task";

/** A link to one of the course has no board for the engine to read. */
function openingOf(text: string): Opening {
  const [, pairs] = text.match(/#(puzzle=\S*)/) ?? [];
  if (!pairs) return opened(text);
  const [opening, complaint] = openLink(pairs);
  if (complaint) throw new Refusal(complaint);
  return opening;
}

/** `shown` is the puzzle on the page, if this view is showing. */
export function mountLinks(shown: () => Task | undefined, open: (opening: Opening) => void): void {
  const box = input("puzzle-link");

  function load(text: string, refused: (cause: Message) => void): void {
    try {
      if (text.trim()) open(openingOf(text));
      write(element("link-fault"), "");
    } catch (error) {
      refused(messageOf(error));
    }
  }

  const explain = (cause: Message): void => write(element("link-fault"), cause(words));
  const loadTyped = (): void => load(box.value, explain);

  async function share(textOf: (task: Task) => string): Promise<void> {
    const task = shown();
    try {
      if (task) write(element("puzzle-shared"), (await copy(textOf(task)))(words));
    } catch (error) {
      write(element("puzzle-shared"), messageOf(error)(words));
    }
  }

  function written({ file }: Task, format: "ips" | "pon2"): string {
    using puzzle = parsed(file);
    return refusing(() => puzzle.write(format));
  }

  box.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && loadTyped());
  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (!shown() || (target !== box && target instanceof HTMLInputElement && target.type !== "radio")) return;
    load(clipboardData?.getData("text") ?? "", target === box ? explain : notify);
  });
  onClicks({
    "open-puzzle": loadTyped,
    // With its board, which a name from the course would not give the engine or the command.
    "share-puzzle": () => share((task) => linkTo(pairsOf({ ...task, lesson: undefined }))),
    "share-ips": () => share((task) => written(task, "ips")),
    "share-pon2": () => share((task) => written(task, "pon2")),
  });
}
