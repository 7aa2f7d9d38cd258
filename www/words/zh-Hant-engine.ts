// What the engine says, in Chinese. Its English is in `error.rs` and `note.rs`. A code that is missing here fails the type check.
import type { GemfallError, NoteDetail } from "#core";

const NAMES: Record<string, string> = {
  iron: "鐵氣泡",
  hard: "硬氣泡",
  point: "得分氣泡",
  sun: "太陽氣泡",
  O: "橙色寶石",
  C: "青色寶石",
  W: "白色寶石",
  "#": "牆",
};

const at = ({ line, column }: { line: number; column: number }): string => `第 ${line} 行第 ${column} 個字`;

export function errorText(error: GemfallError): string {
  switch (error.code) {
    // Only the npm package throws these.
    case "freed":
    case "notReady":
      return error.message;
    case "outOfRange":
      if (error.min === error.max) return `${error.argument} 必須是 ${error.min}，不能是 ${error.got}。`;
      return `${error.argument} 必須是 ${error.min} 到 ${error.max} 的整數，不能是 ${error.got}。`;
    case "wrongType":
      return `${error.argument} 不能是 ${error.got}。`;
    case "unknownOption":
      return `沒有「${error.option}」這個選項。可用的有：${error.known}。`;
    case "offBoard":
      return `格子 [${error.cell}] 不在 ${error.width}×${error.height} 的盤面內。`;
    case "unknownRule":
      return `沒有「${error.rule}」這個規則。請用 star、cross、line、both 或 puyo；可加上 2 到 16 的顆數，例如 star:4；也可以用 + 結合兩種。`;
    case "partialBoard":
      return `${error.length} 格無法剛好分成 ${error.width}×${error.height} 的盤面。`;
    case "badByte":
      return `第 ${error.index} 個位元組是 ${error.byte}，但格子只能是 0 到 10。`;
    case "illegalSwap":
      return `格子 [${error.a}] 和 [${error.b}] 不能交換。`;
    case "tooFewColors":
      return `顏色太少：只有 ${error.colors} 種顏色時，這個大小的盤面不是一開始就能消除，就是無法交換。`;
    case "tooSmall":
      return `${error.width}×${error.height} 的盤面太小，在 ${error.rule} 規則下無法交換。`;
    case "noShuffle":
      return "沒有找到能繼續玩的洗牌結果。";
    case "brokenReplay":
      return "這段重播已損壞，可能被截斷或更動過。";
    case "replayTooLong":
      return `這段重播超過 ${error.max} 個字元。`;
    case "replayVersion":
      return `這段重播是第 ${error.version} 版的格式，需要較新的 Gemfall。`;
    case "noBoard":
      return "文字裡沒有盤面。";
    case "noBoardKey":
      return `JSON 的 rows、board 或 grid 裡沒有盤面。它的鍵有：${error.keys}。`;
    case "wrongSize":
      return `${at(error)}：「${error.key}」是 ${error.stated}，盤面卻是 ${error.width}×${error.height}。`;
    case "brokenSave":
      return "這個存檔已損壞，可能被截斷或更動過。";
    case "saveVersion":
      return `這個存檔是第 ${error.version} 版的格式，需要較新的 Gemfall。`;
    case "straySign":
      return `${at(error)}：「${error.text}」不是寶石，也不是其他種類的格子。`;
    case "raggedRow":
      return `${at(error)}：第 ${error.row} 列有 ${error.found} 格，其他列卻有 ${error.expected} 格。`;
    case "ninthColor":
      return `${at(error)}：「${error.text}」會是第九種顏色，但最多只能有 8 種。`;
    case "boardTooLarge":
      return `${at(error)}：盤面每邊不能超過 ${error.max} 格。`;
    case "textTooLong":
      return `文字超過 ${error.mebibytes} MiB。`;
    case "badEncoding":
      return `${at(error)}：文字不是 UTF-8 或 UTF-16，請另存為 UTF-8。`;
    case "cutShort":
      return `${at(error)}：括號還沒結束，文字就斷了。`;
    case "secondBoard":
      return `${at(error)}：這裡像是第二個盤面，一次請只放一個。`;
    case "ambiguousDigits":
      return `${at(error)}：各模擬器的顏色編號不同，所以 puyo 規則不接受數字。請改用 R、G、B、Y、P、O，或直接貼上連結。`;
    case "ambiguousSpace":
      return `${at(error)}：這個空白可能是空格，若是，請寫成「.」。`;
    case "linkWithoutBoard":
      return `連結「${error.link}」裡沒有讀得到的盤面。可讀的有 Gemfall、puyop、ips、pndsng、Puyo Nexus、inosendo 和 pon2 的盤面連結。`;
    case "badLinkCode":
      return `${"line" in error ? `${at(error)}：` : ""}「${error.text}」不是 ${error.format} 連結的代碼。`;
    case "linkLength":
      return `這個 ${error.format} 連結的格數不符合 ${error.cells} 格的場地。`;
    case "specialPiece":
      return `這個 ${error.format} 連結在第 ${error.cell[0] + 1} 列第 ${error.cell[1] + 1} 行有${NAMES[error.piece] ?? "特殊氣泡"}，Gemfall 不支援。`;
    case "formatLacksSize":
      return `${error.format} 連結放不下 ${error.width}×${error.height}、可見 ${error.visible} 列的盤面。`;
    case "formatLacksPiece":
      return `${error.format} 連結無法表示${NAMES[error.piece] ?? error.piece}。`;
  }
}

export function noteText(note: NoteDetail): string {
  switch (note.code) {
    case "skipped":
      return `略過第 ${note.line} 行「${note.text}」。`;
    case "relabelled":
      return `已把${note.pairs.map(([from, to]) => `「${from}」讀作「${to}」`).join("、")}。`;
    case "blankRows":
      return `有 ${note.rows} 列全是空欄位，已${note.kept ? "讀作空格" : "略過"}。`;
    case "blankColumns":
      return `兩側有 ${note.columns} 欄全是空欄位，已${note.kept ? "讀作空格" : "略過"}。`;
    case "movesLeftOut":
      return "連結裡的操作和目標不屬於盤面，已略過。";
    case "linesLeftOut":
      return "只保留了連結裡的第一種走法。";
    case "playLeftOut":
      return `第 ${note.from} 步沒有記錄或不合規則，之後的操作已略過。`;
    case "labels": {
      const place = [note.top && "最上一列", note.side && "最左一欄"].filter(Boolean).join("和");
      return note.kept ? `已把${place}讀作格子，若是標題請刪除。` : `已略過${place}的標題。`;
    }
    case "zeroIsEmpty":
      return "已把 0 讀作空格，因此有寶石懸空。若 0 是顏色，請從 1 開始編號。";
    case "flatList":
      return `已把 ${note.cells} 格讀作一排。若要分列，請註明「width」。`;
    case "fullStop":
      return note.kept
        ? "已把連結最後的「.」讀作空格。"
        : "已把連結最後的「.」當作句點。若它是 ips 的代碼，請在後面加上 _。";
  }
}
