import type { BlastKind, PieceKind } from "#full";
import type english from "../en/levels";
import { number } from "./format";

const KINDS: Record<PieceKind | BlastKind, string> = {
  gem: "寶石",
  nuisance: "干擾塊",
  row: "橫向條紋",
  column: "直向條紋",
  diagonal: "↘ 條紋",
  antidiagonal: "↙ 條紋",
  bomb: "炸彈",
  prism: "稜鏡",
  stripeStripe: "雙條紋",
  stripeBomb: "條紋加炸彈",
  bombBomb: "雙炸彈",
  prismGem: "稜鏡",
  prismStripe: "稜鏡加條紋",
  prismBomb: "稜鏡加炸彈",
  prismPrism: "雙稜鏡",
  booster: "道具",
};

const named = (label: string, kinds: (PieceKind | BlastKind)[]): string =>
  kinds.length > 0 ? `${label}${kinds.map((kind) => KINDS[kind]).join("、")}。` : "";

export default {
  tagline: "特殊寶石、障礙與目標，兩種規則都能玩。",
  movesLeft: "步數",
  goals: "目標",
  goalNames: { score: "分數", collect: "寶石", jelly: "果凍", ice: "冰塊", crates: "木箱" },
  kinds: KINDS,
  hole: "空洞",
  layer: ({ kind, left }) => `${{ jelly: "果凍", ice: "冰塊", crate: "木箱" }[kind]}${left > 1 ? ` ${left} 層` : ""}`,
  standing: (moves, goals) =>
    goals.map(([name, { done, count }]) => `${name} ${number(done)}／${number(count)}。`).join("") +
    (moves === null ? "" : `還剩 ${number(moves)} 步。`),
  aim: ({ kind, count }, name) =>
    kind === "score"
      ? `得到 ${number(count)} 分`
      : kind === "collect"
        ? `收集 ${number(count)} 顆${name}寶石`
        : `清除所有${name}`,
  aims: (aims, moves) =>
    aims.length > 0
      ? `過關條件：${moves ? `在 ${number(moves)} 步內` : ""}${aims.join("、")}。`
      : `沒有目標，${moves ? `可以走 ${number(moves)} 步` : "隨意玩"}。`,
  happened: (fired, made) => named("引發", fired) + named("做出", made),
  noMatch: (rule) => `在${rule}規則下無法消除，不扣步數。`,
  obstacles: {
    ice: "冰住的寶石不能移動，請在原地消除它。",
    crate: "木箱不能移動，請在它旁邊消除。",
    nuisance: "干擾塊不能交換，請在它旁邊消除。",
    wall: "牆不會移動。",
    hole: "寶石不能移進空洞。",
    gap: "寶石不能移進空格。",
  },
  endings: { won: "過關", outOfMoves: "步數用完了", stuck: "無步可走" },
  best: (score) => `最高 ${number(score)} 分`,
  nextLevel: "下一關",
  dealAgain: "重新開局",

  levelsWon: (won, all) => `已過 ${won}／${all} 關`,
  customLevel: "自訂關卡",
  noSuchLevel: (name) => `沒有「${name}」這一關。`,
  course: {
    gather: ["收集", "交換相鄰的兩顆來消除。在步數用完前收集紅色寶石。"],
    stripes: ["條紋", "一次多消一顆會留下條紋。消除它，就會清掉箭頭所指的整排。"],
    bombs: ["炸彈", "兩條線相交或六顆相連會留下炸彈。消除它，就會清掉周圍 3×3。"],
    prism: ["稜鏡", "把稜鏡和任一顆交換，就能清掉那種顏色。五顆一線或七顆相連可以做出稜鏡。"],
    combos: ["組合技", "把兩顆特殊寶石互相交換，不論顏色，威力都會大得多。"],
    jelly: ["果凍", "上面的寶石消除時，果凍也會消失。把果凍全部清掉。"],
    holes: ["空洞", "空洞會切斷連線和相連，但寶石會直接穿過它落下。"],
    ice: ["冰塊", "冰住的寶石可以消除，但不能移動或落下。每打中一次少一層。"],
    crates: ["木箱", "在木箱旁邊消除，或用特殊寶石打中它，就能打掉一層。"],
    shelter: ["屋簷", "寶石無法穿過牆，只能從兩側滑進牆的下方。"],
    rare: ["稀有寶石", "這一關的藍色比較少，還有干擾塊擋路。別浪費任何一顆。"],
    vault: ["寶庫", "木箱擋著冰塊，冰塊蓋著果凍。把特殊寶石留著做組合技。"],
  },

  difficultyColumns: ["難度", "步數", "電腦過關", "勝率", "隨機亂走"],
  measuring: "正在測量…",
  measured: (games, rule, { low, median, high }) =>
    `各玩 ${number(games)} 局，附 95% 信賴區間。在${rule}規則下，電腦${
      median === null
        ? "在試過的步數內很少過關"
        : `大約需要 ${median} 步${high === null ? "" : `，多半是 ${low} 到 ${high} 步`}`
    }。`,
  unfinished: (games) => `有 ${number(games)} 局走了 1,000 步仍未結束，不列入計算。`,
  wantedRate: "想要的勝率",
  limitFor: (rate, moves) =>
    moves ? `要讓電腦的勝率達到 ${rate}，請給 ${moves} 步。` : `試過的步數都無法讓電腦的勝率達到 ${rate}。`,

  keyTitle: "特殊寶石與障礙",
  key: {
    stripe: ["條紋", "四顆一線或五顆相連。清掉箭頭所指的整排。"],
    bomb: ["炸彈", "兩條線相交或六顆相連。清掉周圍 3×3。"],
    prism: ["稜鏡", "五顆一線或七顆相連。交換它可以清掉一種顏色。任兩顆特殊寶石互換就是組合技。"],
    jelly: ["果凍", "上面的寶石消除時少一層。"],
    ice: ["冰塊", "固定住寶石；那顆寶石被消除或打中時少一層。"],
    crates: ["木箱", "被打中，或旁邊有消除時少一層。"],
    nuisance: ["干擾塊", "會落下，但不能交換。旁邊有消除時就會消失。"],
    wall: ["牆", "永遠不動。寶石會從兩側滑進它的下方。"],
  },

  designTitle: "設計關卡",
  designLabel: "編輯或貼上關卡的 JSON，盤面會跟著更新。",
  designKey:
    "layout 裡的 ? 是隨機寶石，R G B Y P O C W 是指定的寶石，* 是稜鏡，@ 是干擾塊，# 是牆，_ 是空洞。jelly、ice 和 crates 是一列列的數字。目標可以是 score、collect、jelly、ice 或 crates。",
  lastDesign: "開啟上次的設計",
  isSound: "這個關卡沒有錯誤。",
} satisfies typeof english;
