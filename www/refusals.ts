// The errors of the full engine. The page's own words know only those of the small one.
import type { GemfallError } from "#full";
import { type Message, Refusal } from "./words";
import { vocabulary } from "./words/languages";
import { refusal } from "./words/zh-Hant-full";

const wording = vocabulary((error: GemfallError) => error.message, refusal);

export const messageFor =
  (error: GemfallError): Message =>
  (words) =>
    wording(words)(error);

export function refusing<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error && error.name === "GemfallError")) throw error;
    throw new Refusal(messageFor(error as GemfallError));
  }
}
