// What the engine says of levels, in Chinese. A code that is missing here fails the type check.
import type { Cell, GemfallError, LevelFault, LevelWarning } from "#full";
import { errorText } from "../zh-Hant-engine";

const SHOWN = 8;

const listed = (cells: Cell[]): string =>
  cells
    .slice(0, SHOWN)
    .map((cell) => `[${cell.join(", ")}]`)
    .join("、") + (cells.length > SHOWN ? ` 等 ${cells.length} 格` : "");

function faultText(fault: LevelFault): string {
  switch (fault.code) {
    case "notJson":
      return `第 ${fault.line} 行第 ${fault.column} 個字不是合法的 JSON。`;
    case "unknownKey":
      return `沒有這個鍵。這裡可用的有：${fault.known}。`;
    case "repeated":
      return "重複了。";
    case "missing":
      return "不能省略。";
    case "wrongValue":
      return `不能是 ${fault.got}（${fault.expected}）。`;
    case "outOfRange":
      return `必須是 ${fault.min} 到 ${fault.max} 的整數，不能是 ${fault.got}。`;
    case "wrongLength":
      return `必須有 ${fault.min} 到 ${fault.max} 項，卻有 ${fault.found} 項。`;
    case "newerVersion":
      return `第 ${fault.version} 版的關卡需要較新的 Gemfall。`;
    case "unplayableRule":
      return `關卡不能用 ${fault.rule} 規則。請用 star、line 或 cross，或把前兩者之一和 cross 結合。`;
    case "wrongHeight":
      return `有 ${fault.found} 列，layout 卻有 ${fault.expected} 列。`;
    case "ragged":
      return `從 0 算起的第 ${fault.row} 列有 ${fault.found} 格，layout 的第一列卻有 ${fault.expected} 格。`;
    case "straySign":
      return `不能用「${fault.text}」。可用的有：${fault.known}`;
    case "emptyWithRefill":
      return "只有 refill 是 false 時，才能有空格。";
    case "offLayout":
      return "這一格不在 layout 內。";
    case "misplaced": {
      const needs: Record<string, string> = { jelly: "果凍不能在牆或空洞裡。", crates: "木箱只能放在「?」上。" };
      return `不能放在「${fault.sign}」上。${needs[fault.layer] ?? "這裡需要寶石，或沒有木箱（=）的「?」。"}`;
    }
    case "noColors":
      return "至少要有一種顏色的權重大於 0。";
    case "nothingToClear":
      return `關卡裡沒有 ${fault.layer} 可以清除。`;
    case "tooFewGems":
      return `要收集 ${fault.count} 顆 ${fault.color}，但關卡裡最多只有 ${fault.gems} 顆，也不會補充。`;
    case "givenMatch":
      return `在 ${fault.rule} 規則下，這裡指定的寶石一開始就能消除。`;
    case "alwaysMatches":
      return `顏色太少，在 ${fault.rule} 規則下排不出一開始不會消除的盤面。`;
    case "noSwap":
      return `在 ${fault.rule} 規則下排不出有步可走的盤面。`;
  }
}

export function refusal(error: GemfallError): string {
  switch (error.code) {
    case "badLevel":
      return `關卡${error.key && `的「${error.key}」`}${error.cell ? `，格子 ${listed([error.cell])}` : ""}：${faultText(error.fault)}`;
    case "saveOfOtherLevel":
      return "這個存檔來自別的關卡，或這一關修改之前。";
    case "illegalSave":
      return `這個存檔的第 ${error.action} 步不合規則。`;
    // The page has no boosters.
    case "levelOver":
    case "cannotPlace":
      return error.message;
    default:
      return errorText(error);
  }
}

export function warning(warning: LevelWarning): string {
  switch (warning.code) {
    case "unreachable":
      return `新的寶石到不了 ${listed(warning.cells)}，清空之後就會一直空著。`;
    case "floating":
      return `${listed(warning.cells)} 沒有支撐，第一步之後就會移動。`;
    case "noGoals":
      return "沒有目標，所以無法過關。";
    case "scarce":
      return `目標要 ${warning.count} 顆 ${warning.color}，但除非做出特殊寶石，關卡裡最多只有 ${warning.gems} 顆。`;
  }
}
