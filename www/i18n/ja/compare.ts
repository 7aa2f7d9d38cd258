import type { Refusal } from "#core";
import type english from "../en/compare";
import { number } from "./format";

const REFUSALS = {
  still: "消えるものも落ちるものもありません。",
  wall: "壁は動かせません。",
  gap: "空きマスへは動かせません。",
  nuisance: "おじゃまは入れ替えられません。",
  sameColor: "その2つは同じ色です。",
  floating: "浮いているものが落ちるまでは消えません。",
};

function refusal(why: Refusal): string {
  if (why.cause !== "noMatch") return REFUSALS[why.cause];
  if (why.choice === "puyo") return "「ぷよ」では消えません。";
  if (why.choice === "both" || why.other === 0) return "「直線」でも「連結」でも消えません。";
  const [chosen, other] = why.choice === "star" ? ["直線", "連結"] : ["連結", "直線"];
  return `「${chosen}」では消えません。「${other}」なら${why.other}個消えます。`;
}

const wouldClear = (gems: number): string => (gems > 0 ? `${number(gems)}個消えます` : "何も消えません");

export default {
  tagline: "宝石の消し方は2通り。どこが違うか比べてみよう。",
  guide: {
    both: (star, cross, { lineSize, groupSize }) =>
      `${lineSize}個並べる「直線」なら、ここでは${wouldClear(star)}。${groupSize}個つなぐ「連結」なら${wouldClear(cross)}。切り替えて確かめましょう。`,
    star: (star, _cross, { lineSize, diagonals }) =>
      `「直線」では${wouldClear(star)}。${diagonals ? "縦・横・斜め" : "縦か横"}に${lineSize}個以上並ぶと消え、曲がった形は残ります。`,
    cross: (_star, cross, { groupSize }) =>
      `「連結」では${wouldClear(cross)}。上下左右に${groupSize}個以上つながればどんな形でも消え、斜めの並びは残ります。`,
    see: (rule) => `「${rule}」で見る`,
    clear: "両方のルールで消す",
    swap: "次は、印でつながった2つを入れ替えましょう。線の印は「直線」で、輪の印は「連結」で消えます。",
    swapUnmarked: "次は、隣どうしを入れ替えて消してみましょう。",
    showSwap: "お手本を見る",
  },
  starTitle: "直線（コラムス式）",
  crossTitle: "連結（ぷよぷよ式）",
  starSentence: (size, diagonals) =>
    `同じ色がまっすぐ${size}個以上並ぶと消えます。${diagonals ? "斜めも有効" : "斜めは無効"}。`,
  crossSentence: (size) => `同じ色が上下左右に${size}個以上つながると消えます。形は自由。`,
  legend: {
    cells: "消えるマス",
    swaps: "消せる入れ替え",
    swap: "この入れ替えで消えるマス",
    gem: "この宝石の入れ替えで消えるマス",
  },
  shares: { star: "直線のみ", cross: "連結のみ", both: "共通" },

  tool: "ツール",
  tools: { swap: "入れ替え", explain: "解説", paint: "編集" },
  deal: "新しい盤面",
  step: "コマ送り",
  resolve: "最後まで",
  shuffle: "シャッフル",
  highlighted: (cells) => `${number(cells)}マスを強調しています。`,
  floating: "浮いているものがあります。",
  refillOff: "補充をオフにしました。",
  partOfChain: (first, last, gems, score) =>
    `${first === last ? last : `${first}～${last}`}連鎖目：${number(gems)}個、+${number(score)}点。`,
  allClear: "全消し！",
  fell: "落下しました。",
  swapped: "入れ替えました。",
  refusal,
  beyondShuffling: "シャッフルしても、消せる入れ替えを作れませんでした。",
  starMatch: "直線で消える",
  crossMatch: "連結で消える",
  prospect: (way, star, cross) => `${way}と入れ替えると、「直線」で${star}個、「連結」で${cross}個消えます。`,
  bestSwap: (a, b, gems, chain) =>
    `最善手：${a[0] + 1}行${a[1] + 1}列を${a[0] === b[0] ? "右" : "下"}と入れ替え。${chain > 1 ? `${chain}連鎖で` : ""}${number(gems)}個消えます（補充は除く）。`,

  lastSwap: "直前の入れ替えをルール別に",
  lastResolve: "直前の盤面をルール別に",
  bothDiffers: "大きい盤面は両方のルールで同時に消したため、これらと違うことがあります。",
  underRule: (rule) => `「${rule}」での盤面`,
  watch: "再生",
  watchUnder: (rule) => `「${rule}」で再生`,
  earlier: (rule) => `${rule}：前へ`,
  later: (rule) => `${rule}：次へ`,
  trial: (isRefused, first, chain, gems, score) => {
    const all = `${first}個消えて、${gems === first ? "" : `さらに${gems - first}個の${chain}連鎖。`}+${number(score)}点。`;
    if (isRefused)
      return chain > 0
        ? `この入れ替えでは消えません。元からそろっていた${all}`
        : "何も消えないので、入れ替えられません。";
    return chain > 0 ? all : "何も消えません。";
  },

  borrowed: "プレイ中の盤面です。ルールもそのままです。",
  backToGame: "ゲームへ",

  settings: "設定と統計",
  tooLarge: (width, height, max) =>
    `この盤面は${width}×${height}です。このページで表示できるのは1辺${max}マスまでです。`,
  notACell: (row, col) => `「cell」は 0,0～${row},${col} の「行,列」にしてください。`,
} satisfies typeof english;
