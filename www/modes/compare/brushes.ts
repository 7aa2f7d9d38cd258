import type { Markup } from "../../ui/controls";
import { palette } from "../../ui/picture";
import { set } from "./actions";
import type { View } from "./parts";
import { BRUSHES } from "./state";

export const brushes = ({ state, words, send }: View): Markup =>
  palette(words, BRUSHES, state.brush, (brush) => send(set({ brush }, (now) => now.tools.brushIs(now.pieces[brush]))));
