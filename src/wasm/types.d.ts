/** `[row, column]`, from `[0, 0]` at the top left. */
export type Cell = [row: number, column: number];

/** Red, green, blue, yellow, purple, orange, cyan, white. */
export type Color = "R" | "G" | "B" | "Y" | "P" | "O" | "C" | "W";

/** A gem, an empty cell, nuisance or a wall. */
export type Piece = Color | "." | "@" | "#";

/** What every call throws on bad input. `code` and the fields beside it let you word your own message. */
export type GemfallError = Error & { name: "GemfallError" } & (ErrorDetail | { code: "freed" | "notReady" });

/** Something that the reader skipped or relabelled. */
export type Note = { message: string } & NoteDetail;
