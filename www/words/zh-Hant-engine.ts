// What the engine says, in Chinese. Its English is in `src/error.rs`. A code that is missing here fails the type check.
import type { ErrorDetail } from "#core";

const at = ({ line, column }: { line: number; column: number }): string => `第 ${line} 行第 ${column} 個字`;

export function errorText(error: ErrorDetail): string {
  switch (error.code) {
    case "outOfRange":
      return `${error.argument} 必須是 ${error.min} 到 ${error.max} 的整數，不能是 ${error.got}。`;
    case "wrongType":
      return `${error.argument} 的型別不對。`;
    case "unknownOption":
      return `沒有「${error.option}」這個選項。可用的有：${error.known}。`;
    case "offBoard":
      return `格子 [${error.cell}] 不在 ${error.width}×${error.height} 的盤面內。`;
    case "unknownRule":
      return `沒有「${error.rule}」這個規則。請用 star、cross、line 或 both；可加上 2 到 16 的顆數，例如 star:4；也可以用 + 結合兩種。`;
    case "illegalSwap":
      return `格子 [${error.a}] 和 [${error.b}] 不能交換。`;
    case "tooFewColors":
      return `顏色太少：只有 ${error.colors} 種顏色時，這個大小的盤面不是一開始就能消除，就是無法交換。`;
    case "tooSmall":
      return `${error.width}×${error.height} 的盤面太小，在 ${error.rule} 規則下無法交換。`;
    case "noShuffle":
      return "這些寶石不管怎麼洗牌，都排不出能繼續玩的盤面。";
    case "noBoard":
      return "文字是空的，裡面沒有盤面。";
    case "straySign":
      return `${at(error)}：「${error.text}」不是寶石，也不是其他種類的格子。`;
    case "raggedRow":
      return `${at(error)}：第 ${error.row} 列有 ${error.found} 格，其他列卻有 ${error.expected} 格。`;
    case "ninthColor":
      return `${at(error)}：「${error.text}」會是第九種顏色，但最多只能有 8 種。`;
    case "boardTooLarge":
      return `${at(error)}：盤面每邊不能超過 ${error.max} 格。`;
  }
}
