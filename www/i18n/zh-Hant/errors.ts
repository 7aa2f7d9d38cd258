// What the engine says, in Chinese. A code that is missing here fails the type check.
import type { Cell, Fault, GemfallError, LevelWarning, Note } from "#full";
import type english from "../en/errors";

/** The engine's English, and ours. A phrase that is not in its table is left out. */
type Phrases = Record<string, string | undefined>;

const NAMES: Phrases = {
  iron: "鐵氣泡",
  hard: "硬氣泡",
  point: "得分氣泡",
  sun: "太陽氣泡",
  special: "特殊氣泡",
  O: "橙色寶石",
  C: "青色寶石",
  W: "白色寶石",
  "#": "牆",
  jelly: "果凍",
  ice: "冰塊",
  crates: "木箱",
  "blocks of that name": "這個名稱的方塊",
  water: "水中",
  spinning: "旋轉",
  swaps: "交換",
  "many moves": "大量步數",
  "uneven or large drop": "不平均或過多的干擾塊",
  rule: "規則",
  goal: "目標",
  "The kind of a pon2 field": "pon2 場地的種類",
  "the number of cells to rank swaps on": "要找提示的盤面格數",
  "an array": "陣列",
  "an object": "物件",
  "a function": "函式",
};

/** All that a file or a link can get wrong. Only a bad call from a program is told other things. */
const EXPECTED: Phrases = {
  "an object": "物件",
  "a list": "陣列",
  "a string": "字串",
  "a whole number": "整數",
  "the number 1": "數字 1",
  "true or false": "true 或 false",
  "on or off": "on 或 off",
  puyo: "puyo",
  "columns or puyo": "columns 或 puyo",
  '"slide" or "down"': '"slide" 或 "down"',
  "a rule of that kind": "同一類的規則",
  "a board of the same size, with its move": "同樣大小的盤面和它的走法",
  "a rule such as line, star, cross, both or cross:5": "規則，例如 line、star、cross、both 或 cross:5",
  "a rule such as puyo, star, cross or line": "規則，例如 puyo、star、cross 或 line",
  "0, or a weight from 0.000001 to 1000000": "0，或 0.000001 到 1000000 的權重",
  "letters, or an object of weights": "顏色字母，或列出權重的物件",
  "score, collect, jelly, ice, crates, blocks or fired": "score、collect、jelly、ice、crates、blocks 或 fired",
  "1 or 2": "1 或 2",
  "text of up to 200 characters": "200 字以內的文字",
  "text of 1 to 40 characters": "1 到 40 字的文字",
  '"match" or "blast"': '"match" 或 "blast"',
  "the sign of a kind that falls, a special's kind, or fuse": "會落下的方塊的符號、特殊寶石的種類或 fuse",
  "the name of one of the kinds": "kinds 裡的名稱",
  "stripe, bomb, prism or a combo's kind, such as stripeBomb": "stripe、bomb、prism，或 stripeBomb 這類組合技",
  "three scores, each higher than the last": "由低到高的三個分數",
  "one of R G B Y P O C W": "R G B Y P O C W 之一",
  "[row, column]": "[列, 行]",
  "row, column, diagonal, antidiagonal or bomb (a prism is * in the layout)":
    "row、column、diagonal、antidiagonal 或 bomb（稜鏡請在 layout 裡寫 *）",
  "JSON, or a link that holds its board": "JSON，或含有盤面的連結",
  "two of R G B Y P": "R G B Y P 之中的兩個字母",
  "up to 1,024 pairs of R G B Y P, as in RY,BB": "最多 1,024 對 R G B Y P，例如 RY,BB",
  "[column, side] or two cells": "[行, 方向] 或兩個格子",
  "moves, as in 2,up-0,right": "走法，例如 2,up-0,right",
  "all, colored, nuisance or a colour's letter": "all、colored、nuisance 或顏色字母",
  "clear, or one of chain, clearAndChain, colorsAtOnce, gemsAtOnce, placesAtOnce, groupSize, colorsInTotal and gemsInTotal, perhaps with AtLeast":
    "clear，或 chain, clearAndChain, colorsAtOnce, gemsAtOnce, placesAtOnce, groupSize, colorsInTotal, gemsInTotal 之一（可加上 AtLeast）",
  "a kind, any colour and a count, as in chain,3 or clear,R or gemsAtOnce,B,8":
    "種類、顏色和數量，例如 chain,3 或 clear,R 或 gemsAtOnce,B,8",
  "whole, and not cut short": "沒有被截斷的完整內容",
  "one line of up to 80 characters": "最多 80 個字的一行文字",
  "six counts from 0 to 99": "六個 0 到 99 的數",
  "written with %25 for each hard nuisance": "把硬干擾塊寫成 %25 的形式",
  "two digits each": "每對兩個字元",
  "digits, and then __ before any goal": "對子的代碼，目標前要加 __",
  "one that ips has": "ips 支援的目標",
  "pon2's steps": "pon2 的走法",
  K_C_N_O_A: "K_C_N_O_A 的格式",
};

const SIZES: Phrases = {
  "at most 32×32": "必須在 32×32 以內",
  "6 wide and at most 13 high": "必須是 6 格寬、最多 13 格高",
};

const ON_A_GEM = "這裡需要寶石，或沒有木箱（=）的「?」。";

const SHOWN = 8;

const listed = (cells: Cell[]): string =>
  cells
    .slice(0, SHOWN)
    .map((cell) => `[${cell.join(", ")}]`)
    .join("、") + (cells.length > SHOWN ? ` 等 ${cells.length} 格` : "");

const at = ({ line, column }: { line: number; column: number }): string => `第 ${line} 行第 ${column} 個字`;

const range = ({ min, max }: { min: number; max: number }): string =>
  min === max ? `${min}` : `${min} 到 ${max} 的整數`;

/** Keys and the user's values are quoted as they are. Only the engine's phrases start with a word and a space. */
const quoted = (text: string): string | undefined =>
  /^[a-z]+ /i.test(text) ? NAMES[text] : `「${text.replace(/^"(.*)"$/, "$1")}」`;

function must(expected: string | undefined, got: string): string {
  const given = quoted(got);
  if (!expected) return given ? `不能是${given}。` : "不正確。";
  return `必須是${/^[ -~]/.test(expected) ? " " : ""}${expected}${given ? `，不能是${given}` : ""}。`;
}

function signs(known: string): string {
  const bare = known.replace("0 to 9 and", "0～9").replace("and the signs in kinds.", "和 kinds 的符號");
  return /[a-z]{2}/.test(bare.replace("kinds", "")) ? "" : `可用的有「${bare}」。`;
}

function faultText(fault: Fault): string {
  switch (fault.code) {
    case "notJson":
      return `${at(fault)}不是合法的 JSON。`;
    case "unknownKey":
      return `沒有這個鍵。這裡可用的有：${fault.known}。`;
    case "repeated":
      return "重複了。";
    case "missing":
      return "不能省略。";
    case "wrongValue":
      return must(EXPECTED[fault.expected], fault.got);
    case "outOfRange":
      return must(range(fault), fault.got);
    case "wrongLength":
      return `必須有 ${fault.min} 到 ${fault.max} 項，卻有 ${fault.found} 項。`;
    case "newerVersion":
      return `第 ${fault.version} 版需要較新的 Gemfall。`;
    case "unplayableRule":
      return `關卡不能用 ${fault.rule} 規則。請用 star、line 或 cross，或把前兩者之一和 cross 結合。`;
    case "wrongHeight":
      return `有 ${fault.found} 列，layout 卻有 ${fault.expected} 列。`;
    case "ragged":
      return `第 ${fault.row + 1} 列有 ${fault.found} 格，layout 的第 1 列卻有 ${fault.expected} 格。`;
    case "straySign":
      return `不能用「${fault.text}」。${signs(fault.known)}`;
    case "emptyWithRefill":
      return "只有 refill 是 false 或使用第 2 版時，才能有空格。";
    case "offLayout":
      return "這一格不在 layout 內。";
    case "misplaced": {
      const needs: Phrases = {
        crates: "木箱只能放在「?」上。",
        belts: "輸送帶不能在牆、空洞、冰塊或木箱上。",
        ice: ON_A_GEM,
        specials: ON_A_GEM,
        fuses: ON_A_GEM,
      };
      return `不能放在「${fault.sign}」上。${needs[fault.layer] ?? "它不能在牆或空洞裡。"}`;
    }
    case "noColors":
      return "至少要有一種顏色的權重大於 0。";
    case "nothingToClear":
      return `關卡裡沒有${NAMES[fault.layer] ?? "東西"}可以清除。`;
    case "tooFewGems":
      return `要收集 ${fault.count} 顆 ${fault.color}，但關卡裡最多只有 ${fault.gems} 顆，也不會補充。`;
    case "givenMatch":
      return `在 ${fault.rule} 規則下，這裡指定的寶石一開始就能消除。`;
    case "alwaysMatches":
      return `顏色太少，在 ${fault.rule} 規則下排不出一開始不會消除的盤面。`;
    case "noSwap":
      return `在 ${fault.rule} 規則下排不出有步可走的盤面。要有足夠的空間，也要有兩顆沒被冰住的相鄰寶石。`;
    case "courseLink":
      return `這個連結只有內建關卡的名稱「${fault.name}」。請開啟它，再從「設計關卡」複製 JSON。`;
    case "needsVersion2":
      return "需要第 2 版，檔案卻寫著第 1 版。";
    case "entryOnPortal":
      return "有傳送門通到這裡，所以不能是入口。";
    case "chuteLoop":
      return "掉進這個傳送門的東西會一直繞回來。";
    case "tooFewBlocks":
      return `要清除 ${fault.count} 個方塊，但關卡裡最多只有 ${fault.blocks} 個。`;
    case "sourceWithoutRefill":
      return "要有補充，來源才能運作。";
    case "conflict":
      return `不能和「${fault.other}」一起使用。`;
    case "wrongBoardSize":
      return `大小是 ${fault.width}×${fault.height}，${SIZES[fault.allowed] ?? "不能使用"}。`;
    case "wall":
      return "放對子的場地不能有牆。";
    case "floating":
      return "放對子的場地不能有懸空的寶石。";
    case "nuisanceDrop":
      return "裡面落下的干擾塊用了 Gemfall 讀不懂的寫法。";
    case "hardPiece":
      return "裡面有會落下的硬干擾塊，Gemfall 不支援。";
    case "hardWithSwaps":
      return "只有放對子的場地能有硬干擾塊。";
    case "otherField":
      return `Gemfall 不支援 pon2 的${NAMES[fault.kind] ?? "這種"}場地。`;
  }
}

function error(error: GemfallError): string {
  switch (error.code) {
    case "freed":
    case "notReady":
      return "引擎目前無法使用。";
    case "outOfRange":
      return (quoted(error.argument) ?? "這個值") + must(range(error), error.got);
    case "wrongType":
      return (quoted(error.argument) ?? "這個值") + must(EXPECTED[error.expected], error.got);
    case "noGoal":
      return "這一題沒有目標，所以沒有解可找。";
    case "illegalMove":
      return "這一步不合規則。";
    case "noPuzzle":
      return "沒有找到這樣的題目。目標可能太大，或小到不需要這麼多步。若都不是，請換個種子。";
    case "formatLacksPart":
      return `${error.format} 連結無法表示這一題的${NAMES[error.part] ?? "內容"}。`;
    case "badLevel":
    case "badPuzzle":
      return `${error.code === "badLevel" ? "關卡" : "題目"}${error.key && `的「${error.key}」`}${error.cell ? `，格子 ${listed([error.cell])}` : ""}：${faultText(error.fault)}`;
    case "saveOfOtherLevel":
      return "這個存檔來自別的關卡，或這一關修改之前。";
    case "illegalSave":
      return `這個存檔的第 ${error.action} 步不合規則。`;
    case "levelOver":
      return "這一關已經結束，不能使用道具。";
    case "cannotPlace":
      return `格子 [${error.cell}] 不能放：特殊寶石要放在寶石上，稜鏡還不能放在冰住的寶石上。`;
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
      return `JSON 的 rows、board 或 grid 裡沒有盤面。它的鍵有「${error.keys}」。`;
    case "wrongSize":
      return `${at(error)}：「${error.key}」是「${error.stated}」，盤面卻是 ${error.width}×${error.height}。`;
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
    case "noMoveLimit":
      return "這一關沒有步數限制，不能增加步數。";
    case "reseeded":
      return "換過種子的複本不能存檔。";
    case "olderLink":
      return `Gemfall 不支援舊版 ${error.format} 的連結。`;
    case "linkLength":
      return `這個 ${error.format} 連結的格數不符合 ${error.cells} 格的場地。`;
    case "specialPiece":
      return `這個 ${error.format} 連結在第 ${error.cell[0] + 1} 列第 ${error.cell[1] + 1} 行有${NAMES[error.piece] ?? "一種氣泡"}，Gemfall 不支援。`;
    case "formatLacksSize":
      return `${error.format} 連結放不下 ${error.width}×${error.height}、可見 ${error.visible} 列的盤面。`;
    case "formatLacksPiece":
      return `${error.format} 連結無法表示${NAMES[error.piece] ?? "其中一種格子"}。`;
  }
}

function note(note: Note): string {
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
    case "unusedInGoal":
      return `這種目標用不到「${note.key}」，已略過。`;
    case "moreDigits":
      return `已把「${note.text}」讀作連結的一部分。如果它是文字，請在前面加上空格。`;
    case "goalMissing":
      return "這個題目的連結在目標之前就結束了，可能被截斷了。";
    case "goalTooLarge":
      return `這個目標無法達成：現有的數量最多只能到 ${note.most}。`;
    case "goalTooSmall":
      return `這個目標無法達成：一次至少會消除 ${note.least} 顆。`;
    case "tooFewToClear":
      return `這個目標無法達成：「${note.color}」寶石太少，無法消除。`;
    case "orangeGoal":
      return "目標是橙色寶石。若要指定干擾塊，請寫 nuisance。";
    case "namesLeftOut":
      return `${note.format} 的連結不含標題與作者。`;
    case "goalNotPlayed":
      return `${note.format} 能開啟這個連結，但不支援以干擾塊的處數或連結數為目標。`;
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

function warning(warning: LevelWarning): string {
  switch (warning.code) {
    case "unreachable":
      return `新的寶石到不了 ${listed(warning.cells)}，清空之後就會一直空著。`;
    case "floating":
      return `${listed(warning.cells)} 沒有支撐，第一步之後就會移動。`;
    case "outOfReach":
      return `不補充的話，${warning.gems} 顆寶石恐怕不夠達成 goals[${warning.goal}]。`;
    case "noExit":
      return `${listed(warning.cells)} 的方塊到不了任何出口。`;
    case "unremovable":
      return `goals[${warning.goal}] 的方塊打不破，也不會從出口離開。`;
    case "unused":
      return `「${warning.key}」在這一關沒有作用。`;
    case "noGoals":
      return "沒有目標，所以無法過關。";
    case "scarce":
      return `目標要 ${warning.count} 顆 ${warning.color}，但除非做出特殊寶石，關卡裡最多只有 ${warning.gems} 顆。`;
  }
}

export default { error, note, warning } satisfies typeof english;
