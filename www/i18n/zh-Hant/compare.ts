import type { Refusal } from "#core";
import type english from "../en/compare";
import { number } from "./format";

const REFUSALS = {
  still: "盤面已經靜止。",
  wall: "牆不能移動。",
  gap: "寶石不能移到空格裡。",
  nuisance: "干擾塊不能交換。",
  sameColor: "這兩顆顏色相同。",
  floating: "懸空的寶石落下之前，不會消除。",
};

function refusal(why: Refusal): string {
  if (why.cause !== "noMatch") return REFUSALS[why.cause];
  if (why.choice === "puyo") return "氣泡規則下無法消除。";
  if (why.choice === "both" || why.other === 0) return "米字形和十字形都無法消除。";
  const [chosen, other] = why.choice === "star" ? ["米字形", "十字形"] : ["十字形", "米字形"];
  return `${chosen}無法消除，${other}則能消除 ${why.other} 顆。`;
}

const wouldClear = (gems: number): string => (gems > 0 ? `能消除 ${number(gems)} 顆` : "一顆也消不掉");

export default {
  tagline: "兩種消除規則，看看差在哪裡。",
  guide: {
    both: (star, cross, { lineSize, groupSize }) =>
      `米字形要 ${lineSize} 顆一線，在這裡${wouldClear(star)}。十字形要 ${groupSize} 顆相連，${wouldClear(cross)}。切換規則，看看是哪些。`,
    star: (star, _cross, { lineSize, diagonals }) =>
      `米字形${wouldClear(star)}。${lineSize} 顆以上連成一線就消除，斜線${diagonals ? "也算" : "不算"}，轉彎相連的則會留下。`,
    cross: (_star, cross, { groupSize }) =>
      `十字形${wouldClear(cross)}。${groupSize} 顆以上上下左右相連就消除，形狀不拘，斜線則會留下。`,
    see: (rule) => `看${rule}消除哪些`,
    clear: "兩種規則並用，消除它們",
    swap: "現在交換有記號相連的兩顆寶石。短線表示米字形能消除，圓圈表示十字形能消除。",
    swapUnmarked: "現在交換相鄰的兩顆寶石來消除。",
    showSwap: "提示一種交換",
  },
  starTitle: "米字形規則（魔法寶石）",
  crossTitle: "十字形規則（魔法氣泡）",
  starSentence: (size, diagonals) => `同色寶石 ${size} 顆以上連成一直線就消除，斜線${diagonals ? "也算" : "不算"}。`,
  crossSentence: (size) => `同色寶石 ${size} 顆以上上下左右相連就消除，形狀不拘。`,
  legend: { cells: "可消除的格子", swaps: "有效的交換", swap: "這次交換會消除的格子", gem: "交換這顆寶石會消除的格子" },
  shares: { star: "僅米字形", cross: "僅十字形", both: "重疊" },

  tool: "工具",
  tools: { swap: "交換", explain: "解說", paint: "編輯" },
  deal: "新盤面",
  step: "單步",
  resolve: "消到底",
  shuffle: "洗牌",
  highlighted: (cells) => `標示了 ${number(cells)} 格。`,
  floating: "有寶石懸空。",
  refillOff: "已關閉補充寶石。",
  partOfChain: (first, last, gems, score) =>
    `第 ${first === last ? last : `${first} 到 ${last}`} 連鎖：消除 ${number(gems)} 顆，得 ${number(score)} 分。`,
  allClear: "全消。",
  fell: "寶石落下了。",
  swapped: "已交換。",
  refusal,
  beyondShuffling: "洗牌也排不出有效的交換。",
  starMatch: "米字形可消除",
  crossMatch: "十字形可消除",
  prospect: (way, star, cross) => `和${way}交換：米字形消除 ${star} 顆，十字形 ${cross} 顆。`,
  bestSwap: (a, b, gems, chain) =>
    `最佳：第 ${a[0] + 1} 列第 ${a[1] + 1} 格和${a[0] === b[0] ? "右邊" : "下方"}交換，${chain > 1 ? `${chain} 連鎖，` : ""}消除 ${gems} 顆（不計補充）。`,

  lastSwap: "剛才的交換，在兩種規則下",
  lastResolve: "剛才的盤面，在兩種規則下",
  bothDiffers: "大盤面同時套用兩種規則，所以結果可能和這兩個都不同。",
  underRule: (rule) => `${rule}規則下的盤面`,
  watch: "觀看",
  watchUnder: (rule) => `觀看${rule}的結果`,
  earlier: (rule) => `${rule}：往前`,
  later: (rule) => `${rule}：往後`,
  trial: (isRefused, first, chain, gems, score) => {
    const all = `消除 ${first} 顆${gems === first ? "" : `，接著再消除 ${gems - first} 顆，共 ${chain} 連鎖`}，得 ${number(score)} 分。`;
    if (isRefused) return chain > 0 ? `這次交換無法消除。其他地方${all}` : "無法消除，所以不能這樣交換。";
    return chain > 0 ? all : "沒有可消除的寶石。";
  },

  borrowed: "來自你的遊戲，依遊戲的規則。",
  backToGame: "返回",

  settings: "設定與統計",
  tooLarge: (width, height, max) => `這個盤面是 ${width}×${height}，但本頁每邊最多只能顯示 ${max} 格。`,
  notACell: (row, col) => `cell 必須是「列,行」，從 0,0 到 ${row},${col}。`,
} satisfies typeof english;
