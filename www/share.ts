import type { Message } from "./words";

/** Puts text on the clipboard, and gives the words for how that went. */
export async function copy(text: string, done: Message = (words) => words.copied): Promise<Message> {
  try {
    await navigator.clipboard.writeText(text);
    return done;
  } catch {
    return (words) => words.notCopied(text);
  }
}
