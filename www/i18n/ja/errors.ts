// What the engine says, in Japanese. A code that is missing here fails the type check.
import type { Cell, Fault, GemfallError, LevelWarning, Note } from "#full";
import type english from "../en/errors";

/** The engine's English, and ours. A phrase that is not in its table is left out. */
type Phrases = Record<string, string | undefined>;

const NAMES: Phrases = {
  iron: "鉄ぷよ",
  hard: "固ぷよ",
  point: "得点ぷよ",
  sun: "太陽ぷよ",
  special: "特殊ぷよ",
  O: "オレンジの宝石",
  C: "水色の宝石",
  W: "白の宝石",
  "#": "壁",
  jelly: "ゼリー",
  ice: "氷",
  crates: "木箱",
  "blocks of that name": "その名前のブロック",
  water: "すいちゅう",
  spinning: "だいかいてん",
  swaps: "入れ替え",
  "many moves": "長い手順",
  "uneven or large drop": "偏った、または多すぎるおじゃまの落下",
  rule: "ルール",
  goal: "目標",
  "The kind of a pon2 field": "pon2のフィールドの種類",
  "the number of cells to rank swaps on": "ヒントを探すマスの数",
  "an array": "配列",
  "an object": "オブジェクト",
  "a function": "関数",
};

/** All that a file or a link can get wrong. Only a bad call from a program is told other things. */
const EXPECTED: Phrases = {
  "an object": "オブジェクト",
  "a list": "配列",
  "a string": "文字列",
  "a whole number": "整数",
  "the number 1": "数値の1",
  "true or false": "trueかfalse",
  "on or off": "onかoff",
  puyo: "puyo",
  "columns or puyo": "columnsかpuyo",
  '"slide" or "down"': '"slide"か"down"',
  "a rule of that kind": "同じ種類のルール",
  "a board of the same size, with its move": "同じ大きさの盤面とその手",
  "a rule such as line, star, cross, both or cross:5": "line, star, cross, both, cross:5などのルール",
  "a rule such as puyo, star, cross or line": "puyo, star, cross, lineなどのルール",
  "0, or a weight from 0.000001 to 1000000": "0か、0.000001～1000000の重み",
  "letters, or an object of weights": "色の文字か、重みのオブジェクト",
  "score, collect, jelly, ice, crates, blocks or fired": "score, collect, jelly, ice, crates, blocks, firedのどれか",
  "1 or 2": "1か2",
  "text of up to 200 characters": "200文字までの文字列",
  "text of 1 to 40 characters": "1～40文字の文字列",
  '"match" or "blast"': '"match"か"blast"',
  "the sign of a kind that falls, a special's kind, or fuse": "落ちるブロックの記号、特殊宝石の種類かfuse",
  "the name of one of the kinds": "kindsにある名前",
  "stripe, bomb, prism or a combo's kind, such as stripeBomb": "stripe, bomb, prismか、stripeBombなどのコンボ",
  "three scores, each higher than the last": "小さい順の3つのスコア",
  "one of R G B Y P O C W": "R G B Y P O C Wのどれか",
  "[row, column]": "[行, 列]",
  "row, column, diagonal, antidiagonal or bomb (a prism is * in the layout)":
    "row, column, diagonal, antidiagonal, bombのどれか（プリズムはlayoutの*）",
  "JSON, or a link that holds its board": "JSONか、盤面のあるリンク",
  "two of R G B Y P": "R G B Y Pの2文字",
  "up to 1,024 pairs of R G B Y P, as in RY,BB": "RY,BBのような、R G B Y Pのツモ（1,024手まで）",
  "[column, side] or two cells": "[列, 向き]か2つのマス",
  "moves, as in 2,up-0,right": "2,up-0,rightのような手順",
  "all, colored, nuisance or a colour's letter": "all, colored, nuisanceか色の文字",
  "clear, or one of chain, clearAndChain, colorsAtOnce, gemsAtOnce, placesAtOnce, groupSize, colorsInTotal and gemsInTotal, perhaps with AtLeast":
    "clearか、chain, clearAndChain, colorsAtOnce, gemsAtOnce, placesAtOnce, groupSize, colorsInTotal, gemsInTotal（末尾にAtLeastも可）のどれか",
  "a kind, any colour and a count, as in chain,3 or clear,R or gemsAtOnce,B,8":
    "chain,3やclear,RやgemsAtOnce,B,8のような種類・色・数",
  "whole, and not cut short": "省略のない形",
  "one line of up to 80 characters": "80文字までの1行",
  "six counts from 0 to 99": "0～99の6つの数",
  "written with %25 for each hard nuisance": "固ぷよを%25と書いた形",
  "two digits each": "1手2文字",
  "digits, and then __ before any goal": "ツモのコード（目標の前には__）",
  "one that ips has": "ipsにある目標",
  "pon2's steps": "pon2の手順",
  K_C_N_O_A: "K_C_N_O_Aの形",
};

const SIZES: Phrases = { "at most 32×32": "32×32まで", "6 wide and at most 13 high": "幅6、高さ13まで" };

const ON_A_GEM = "宝石か、木箱（=）のない「?」";

const SHOWN = 8;

const listed = (cells: Cell[]): string =>
  cells
    .slice(0, SHOWN)
    .map((cell) => `[${cell.join(", ")}]`)
    .join("、") + (cells.length > SHOWN ? `など${cells.length}マス` : "");

const at = ({ line, column }: { line: number; column: number }): string => `${line}行目${column}文字目：`;

const range = ({ min, max }: { min: number; max: number }): string => (min === max ? `${min}` : `${min}～${max}の整数`);

const newer = (version: number | string): string => `バージョン${version}には新しいGemfallが必要です。`;

/** Keys and the user's values are quoted as they are. Only the engine's phrases start with a word and a space. */
const quoted = (text: string): string | undefined =>
  /^[a-z]+ /i.test(text) ? NAMES[text] : `「${text.replace(/^"(.*)"$/, "$1")}」`;

const must = (expected: string | undefined, got: string): string =>
  `${quoted(got) ?? "この値"}は使えません。${expected ? `${expected}にしてください。` : ""}`;

function signs(known: string): string {
  const bare = known.replace("0 to 9 and", "0～9").replace("and the signs in kinds.", "とkindsの記号");
  return /[a-z]{2}/.test(bare.replace("kinds", "")) ? "" : `使えるのは「${bare}」です。`;
}

function faultText(fault: Fault): string {
  switch (fault.code) {
    case "notJson":
      return `${at(fault)}正しいJSONではありません。`;
    case "unknownKey":
      return `このキーはありません。使えるのは${fault.known}です。`;
    case "repeated":
      return "重複しています。";
    case "missing":
      return "省略できません。";
    case "wrongValue":
      return must(EXPECTED[fault.expected], fault.got);
    case "outOfRange":
      return must(range(fault), fault.got);
    case "wrongLength":
      return `${fault.found}個あります。${fault.min}～${fault.max}個にしてください。`;
    case "newerVersion":
      return newer(fault.version);
    case "unplayableRule":
      return `${fault.rule}は使えません。star, line, crossか、star+cross, line+crossにしてください。`;
    case "wrongHeight":
      return `${fault.found}行ありますが、layoutは${fault.expected}行です。`;
    case "ragged":
      return `${fault.row + 1}行目は${fault.found}マスですが、layoutの1行目は${fault.expected}マスです。`;
    case "straySign":
      return `「${fault.text}」は使えません。${signs(fault.known)}`;
    case "emptyWithRefill":
      return "空きマスには、refillをfalseにするかバージョン2が必要です。";
    case "offLayout":
      return "layoutの外です。";
    case "misplaced": {
      const places: Phrases = {
        crates: "「?」",
        belts: "壁、穴、氷、木箱以外",
        ice: ON_A_GEM,
        specials: ON_A_GEM,
        fuses: ON_A_GEM,
      };
      return `「${fault.sign}」には置けません。置けるのは${places[fault.layer] ?? "壁と穴以外"}です。`;
    }
    case "noColors":
      return "重みが0より大きい色が必要です。";
    case "nothingToClear":
      return `消す${NAMES[fault.layer] ?? "もの"}がありません。`;
    case "tooFewGems":
      return `${fault.color}が${fault.count}個必要ですが、最大${fault.gems}個で、補充もありません。`;
    case "givenMatch":
      return `${fault.rule}では、指定の宝石が最初から消えます。`;
    case "alwaysMatches":
      return `色が少なすぎて、${fault.rule}では最初から消えます。`;
    case "noSwap":
      return `${fault.rule}で消せる入れ替えがありません。そろえる広さと、凍っていない隣どうしの宝石が必要です。`;
    case "courseLink":
      return `このリンクにはコースの「${fault.name}」という名前しかありません。開いて「ステージを作る」からJSONをコピーしてください。`;
    case "needsVersion2":
      return "バージョン2が必要ですが、ファイルには1とあります。";
    case "entryOnPortal":
      return "ワープの出口は入口にできません。";
    case "chuteLoop":
      return "このワープに落ちたものが、いつまでも同じ場所に戻ります。";
    case "tooFewBlocks":
      return `ブロックが${fault.count}個必要ですが、最大${fault.blocks}個です。`;
    case "sourceWithoutRefill":
      return "供給源には補充が必要です。";
    case "conflict":
      return `「${fault.other}」と同時には使えません。`;
    case "wrongBoardSize":
      return `${fault.width}×${fault.height}は使えません。${SIZES[fault.allowed]?.concat("にしてください。") ?? ""}`;
    case "wall":
      return "ツモのあるフィールドに壁は置けません。";
    case "floating":
      return "ツモのあるフィールドに浮いたぷよは置けません。";
    case "nuisanceDrop":
      return "この形式のおじゃまの落下は読めません。";
    case "hardPiece":
      return "固ぷよの落下には未対応です。";
    case "hardWithSwaps":
      return "固ぷよはツモのあるフィールドにしか置けません。";
    case "otherField":
      return `pon2の${NAMES[fault.kind] ?? "この"}フィールドには未対応です。`;
  }
}

function error(error: GemfallError): string {
  switch (error.code) {
    case "freed":
    case "notReady":
      return "エンジンを使えません。";
    case "outOfRange":
      return `${quoted(error.argument) ?? "ここ"}に${must(range(error), error.got)}`;
    case "wrongType":
      return `${quoted(error.argument) ?? "ここ"}に${must(EXPECTED[error.expected], error.got)}`;
    case "unknownOption":
      return `「${error.option}」は使えません。使えるのは${error.known}です。`;
    case "offBoard":
      return `マス[${error.cell}]は${error.width}×${error.height}の盤面の外です。`;
    case "unknownRule":
      return `「${error.rule}」というルールはありません。使えるのはstar, cross, line, both, puyoです。star:4のような個数（2～16）や、+で2つの指定もできます。`;
    case "partialBoard":
      return `${error.length}マスは${error.width}×${error.height}の盤面に分けられません。`;
    case "badByte":
      return `バイト${error.index}は${error.byte}です。0～10にしてください。`;
    case "illegalSwap":
      return `マス[${error.a}]と[${error.b}]は入れ替えられません。`;
    case "tooFewColors":
      return `色が少なすぎます。${error.colors}色では、最初から消えるか手詰まりになります。`;
    case "tooSmall":
      return `${error.width}×${error.height}の盤面は小さすぎて、${error.rule}で消せる入れ替えがありません。`;
    case "noShuffle":
      return "シャッフルしても続けられません。";
    case "brokenReplay":
      return "リプレイが壊れています。途中で切れたか、変更されています。";
    case "replayTooLong":
      return `リプレイが${error.max}文字を超えています。`;
    case "replayVersion":
      return `リプレイの${newer(error.version)}`;
    case "brokenSave":
      return "セーブが壊れています。途中で切れたか、変更されています。";
    case "saveVersion":
      return `セーブの${newer(error.version)}`;
    case "badLevel":
    case "badPuzzle":
      return `${error.code === "badLevel" ? "ステージ" : "問題"}${error.key && `の「${error.key}」`}${error.cell ? `、マス${listed([error.cell])}` : ""}：${faultText(error.fault)}`;
    case "levelOver":
      return "ステージの終了後はアイテムを使えません。";
    case "cannotPlace":
      return `マス[${error.cell}]には置けません。宝石（プリズムなら凍っていない宝石）が必要です。`;
    case "saveOfOtherLevel":
      return "別のステージか、変更前のセーブです。";
    case "illegalSave":
      return `セーブの${error.action}手目はルールに合いません。`;
    case "noGoal":
      return "この問題には目標がありません。";
    case "illegalMove":
      return "その手はルールに合いません。";
    case "formatLacksPart":
      return `${error.format}のリンクでは、この問題の${NAMES[error.part] ?? "内容"}を表せません。`;
    case "noPuzzle":
      return "問題が見つかりません。目標が大きすぎるか、手数に対して小さすぎるようです。そうでなければ別のシードにしてください。";
    case "noBoard":
      return "テキストに盤面がありません。";
    case "noBoardKey":
      return `JSONのrows, board, gridに盤面がありません。キーは「${error.keys}」です。`;
    case "wrongSize":
      return `${at(error)}「${error.key}」は「${error.stated}」ですが、盤面は${error.width}×${error.height}です。`;
    case "straySign":
      return `${at(error)}「${error.text}」はマスに使えません。`;
    case "raggedRow":
      return `${at(error)}盤面の${error.row}行目は${error.found}マスですが、ほかは${error.expected}マスです。`;
    case "ninthColor":
      return `${at(error)}「${error.text}」は9色目です。使えるのは8色までです。`;
    case "boardTooLarge":
      return `${at(error)}盤面の1辺が${error.max}マスを超えています。`;
    case "textTooLong":
      return `テキストが${error.mebibytes} MiBを超えています。`;
    case "badEncoding":
      return `${at(error)}文字コードをUTF-8かUTF-16にしてください。`;
    case "cutShort":
      return `${at(error)}かっこが閉じていません。`;
    case "secondBoard":
      return `${at(error)}2つ目の盤面のようです。1つにしてください。`;
    case "ambiguousDigits":
      return `${at(error)}色の番号はシミュレーターごとに違うため、puyoでは使えません。R G B Y P Oかリンクにしてください。`;
    case "ambiguousSpace":
      return `${at(error)}この空白が空きマスなら「.」にしてください。`;
    case "linkWithoutBoard":
      return `リンク「${error.link}」に読める盤面がありません。使えるのはGemfall, puyop, ips, pndsng, Puyo Nexus, inosendo, pon2です。`;
    case "badLinkCode":
      return `${"line" in error ? at(error) : ""}「${error.text}」は${error.format}のリンクのコードではありません。`;
    case "noMoveLimit":
      return "手数の制限がないため、手数を増やせません。";
    case "reseeded":
      return "シードを変えたコピーはセーブできません。";
    case "olderLink":
      return `古い${error.format}のリンクには未対応です。`;
    case "linkLength":
      return `${error.format}のリンクが${error.cells}マスのフィールドに合いません。`;
    case "specialPiece":
      return `${error.format}のフィールドの${error.cell[0] + 1}行${error.cell[1] + 1}列の${NAMES[error.piece] ?? "ぷよ"}には未対応です。`;
    case "formatLacksSize":
      return `${error.format}のリンクでは、${error.width}×${error.height}（表示${error.visible}行）の盤面を表せません。`;
    case "formatLacksPiece":
      return `${error.format}のリンクでは、${NAMES[error.piece] ?? "この盤面"}を表せません。`;
  }
}

const read = (kept: boolean): string => (kept ? "空きマスとして読みました。" : "読み飛ばしました。");

function note(note: Note): string {
  switch (note.code) {
    case "skipped":
      return `${note.line}行目「${note.text}」を${read(false)}`;
    case "relabelled":
      return `${note.pairs.map(([from, to]) => `「${from}」を「${to}」`).join("、")}として読みました。`;
    case "blankRows":
      return `空白の${note.rows}行を${read(note.kept)}`;
    case "blankColumns":
      return `空白の${note.columns}列を${read(note.kept)}`;
    case "movesLeftOut":
      return `リンクの手順と目標を${read(false)}`;
    case "linesLeftOut":
      return `リンクの2つ目以降の手順を${read(false)}`;
    case "playLeftOut":
      return `${note.from}手目がないかルールに合わないため、以降を${read(false)}`;
    case "labels": {
      const place = [note.top && "1行目", note.side && "1列目"].filter(Boolean).join("と");
      return note.kept
        ? `${place}をマスとして読みました。見出しなら消してください。`
        : `${place}の見出しを${read(false)}`;
    }
    case "unusedInGoal":
      return `この種類の目標では「${note.key}」を使わないため、${read(false)}`;
    case "moreDigits":
      return `「${note.text}」をリンクの続きとして読みました。単語なら、前に空白を入れてください。`;
    case "goalMissing":
      return "この問題のリンクは目標の前で終わっています。途中で切れているかもしれません。";
    case "goalTooLarge":
      return `この目標は達成できません。今ある数では最大でも${note.most}です。`;
    case "goalTooSmall":
      return `この目標は達成できません。消えるのは${note.least}個以上です。`;
    case "tooFewToClear":
      return `この目標は達成できません。「${note.color}」の宝石が少なすぎて消せません。`;
    case "orangeGoal":
      return "目標はオレンジの宝石です。おじゃまにするにはnuisanceと書いてください。";
    case "namesLeftOut":
      return `${note.format}のリンクには、タイトルと作者は入りません。`;
    case "goalNotPlayed":
      return `${note.format}はこのリンクを開けますが、おじゃまの「箇所」や「連結」の目標には未対応です。`;
    case "zeroIsEmpty":
      return `0を${read(true)}宝石が浮くので、0が色なら1からの番号にしてください。`;
    case "flatList":
      return `${note.cells}マスを1本の並びとして読みました。行に分けるには「width」が必要です。`;
    case "fullStop":
      return `リンクの末尾の「.」を${read(note.kept)}${note.kept ? "" : "ipsのコードなら、後ろに_が必要です。"}`;
  }
}

function warning(warning: LevelWarning): string {
  switch (warning.code) {
    case "unreachable":
      return `${listed(warning.cells)}には補充が届かず、消すと空いたままです。`;
    case "floating":
      return `${listed(warning.cells)}は浮いていて、1手目で動きます。`;
    case "outOfReach":
      return `補充なしの宝石${warning.gems}個では、goals[${warning.goal}]に足りないようです。`;
    case "noExit":
      return `${listed(warning.cells)}のブロックは出口にたどり着けません。`;
    case "unremovable":
      return `goals[${warning.goal}]のブロックは壊せず、出口からも出ません。`;
    case "unused":
      return `「${warning.key}」はこのステージでは効果がありません。`;
    case "noGoals":
      return "目標がないため、クリアできません。";
    case "scarce":
      return `${warning.color}が${warning.count}個必要ですが、特殊宝石で増えなければ最大${warning.gems}個です。`;
  }
}

export default { error, note, warning } satisfies typeof english;
