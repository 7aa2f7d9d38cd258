// What only the full engine says, in Chinese. A code that is missing here fails the type check.
import type { Cell, Fault, GemfallError, LevelWarning } from "#full";
import { errorText } from "./zh-Hant-engine";

const SHOWN = 8;

const listed = (cells: Cell[]): string =>
  cells
    .slice(0, SHOWN)
    .map((cell) => `[${cell.join(", ")}]`)
    .join("、") + (cells.length > SHOWN ? ` 等 ${cells.length} 格` : "");

function faultText(fault: Fault): string {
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
      return `第 ${fault.version} 版需要較新的 Gemfall。`;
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
      return `在 ${fault.rule} 規則下排不出有步可走的盤面。要有足夠的空間，也要有兩顆沒被冰住的相鄰寶石。`;
    case "conflict":
      return `不能和「${fault.other}」一起使用。`;
    case "wrongBoardSize":
      return `大小是 ${fault.width}×${fault.height}，必須${fault.allowed.includes("32") ? "在 32×32 以內" : "是 6 格寬、最多 13 格高"}。`;
    case "wall":
      return "放對子的場地不能有牆。";
    case "floating":
      return "放對子的場地不能有懸空的寶石。";
    case "nuisanceDrop":
      return "裡面有會落下的干擾，Gemfall 不支援。";
    case "hardPiece":
      return "裡面有硬氣泡，Gemfall 不支援。";
    case "otherField":
      return `Gemfall 不支援 pon2 的${fault.kind === "water" ? "水中" : "旋轉"}場地。`;
  }
}

export function refusal(error: GemfallError): string {
  switch (error.code) {
    case "noGoal":
      return "這一題沒有目標，所以沒有解可找。";
    case "illegalMove":
      return "這一步不合規則。";
    case "noPuzzle":
      return "沒有找到這樣的題目。請換個種子、加大目標或減少步數。";
    case "formatLacksPart":
      return `${error.format} 連結無法表示這一題的${{ swaps: "交換", seed: "隨機對子", rule: "規則" }[error.part] ?? "目標"}。`;
    case "badLevel":
    case "badPuzzle":
      return `${error.code === "badLevel" ? "關卡" : "題目"}${error.key && `的「${error.key}」`}${error.cell ? `，格子 ${listed([error.cell])}` : ""}：${faultText(error.fault)}`;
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
    case "outOfReach":
      return `不補充的話，${warning.gems} 顆寶石恐怕不夠達成 goals[${warning.goal}]。`;
    case "noGoals":
      return "沒有目標，所以無法過關。";
    case "scarce":
      return `目標要 ${warning.count} 顆 ${warning.color}，但除非做出特殊寶石，關卡裡最多只有 ${warning.gems} 顆。`;
  }
}
