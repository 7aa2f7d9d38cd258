import { vocabulary } from "../languages";
import { en } from "./en";
import { zhHant } from "./zh-Hant";

export const puzzleWords = vocabulary(en, zhHant);
