// The engine speaks English. Other languages word each code themselves.
import type { GemfallError, LevelWarning, Note } from "#full";

export default {
  error: (error: GemfallError): string => error.message,
  note: (note: Note): string => note.message,
  warning: (warning: LevelWarning): string => warning.message,
};
