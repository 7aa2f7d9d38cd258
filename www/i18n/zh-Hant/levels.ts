import type { BlastKind, PieceKind, Recipes } from "#full";
import type english from "../en/levels";
import designer from "./designer";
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
  block: "方塊",
};

const either = (...ways: (string | null | false)[]): string => ways.filter(Boolean).join("或");
const forStripe = ({ line, cluster }: Recipes): string =>
  either(line && `${line[1]} 顆一線`, cluster && `${cluster[1]} 顆相連`);
const forBomb = ({ line, cluster }: Recipes): string => either(line && "兩條線相交", cluster && `${cluster[2]} 顆相連`);
const forPrism = ({ line, cluster }: Recipes): string =>
  either(line && `${line[2]} 顆一線`, cluster && `${cluster[3]} 顆相連`);

const named = (label: string, kinds: (PieceKind | BlastKind)[]): string =>
  kinds.length > 0 ? `${label}${kinds.map((kind) => KINDS[kind]).join("、")}。` : "";

export default {
  tagline: "特殊寶石、障礙與目標，兩種規則都能玩。",
  movesLeft: "步數",
  goals: "目標",
  goalNames: {
    score: "分數",
    collect: "寶石",
    jelly: "果凍",
    ice: "冰塊",
    crates: "木箱",
    blocks: "方塊",
    fired: "特殊寶石",
  },
  fired: {
    stripe: "條紋",
    bomb: "炸彈",
    prism: "稜鏡（被打中）",
    stripeStripe: KINDS.stripeStripe,
    stripeBomb: KINDS.stripeBomb,
    bombBomb: KINDS.bombBomb,
    prismGem: "稜鏡加寶石",
    prismStripe: KINDS.prismStripe,
    prismBomb: KINDS.prismBomb,
    prismPrism: KINDS.prismPrism,
  },
  blocks: { acorn: "橡實", moss: "青苔", boulder: "巨石", pebble: "卵石", safe: "保險箱" },
  kinds: KINDS,
  hole: "空洞",
  layers: { jelly: "果凍", ice: "冰塊", crate: "木箱", block: "方塊" },
  layered: (name, left) => (left > 1 ? `${name} ${left} 層` : name),
  fuse: (moves) => `引線剩 ${number(moves)} 步`,
  shortestFuse: (moves) => `最短的引線剩 ${number(moves)} 步。`,
  leadsTo: (route, [row, col]) => `通往第 ${row + 1} 列第 ${col + 1} 行的${route}`,
  standing: (moves, goals) =>
    goals.map(([name, { done, count }]) => `${name} ${number(done)}／${number(count)}。`).join("") +
    (moves === null ? "" : `還剩 ${number(moves)} 步。`),
  aim: ({ kind, count }, name, isAll, exits) => {
    if (exits) return `把${isAll ? "所有" : ` ${number(count)} 個`}${name}送到出口`;
    if (kind === "score") return `得到 ${number(count)} 分`;
    if (kind === "fired") return `引發 ${number(count)} 次${name}`;
    if (isAll) return `清除所有${name}`;
    return kind === "blocks" ? `清除 ${number(count)} 個${name}` : `收集 ${number(count)} 顆${name}寶石`;
  },
  aims: (aims, moves) =>
    aims.length > 0
      ? `過關條件：${moves ? `在 ${number(moves)} 步內` : ""}${aims.join("、")}。`
      : `沒有目標，${moves ? `可以走 ${number(moves)} 步` : "隨意玩"}。`,
  happened: (fired, made) => named("引發", fired) + named("做出", made),
  spread: "有方塊蔓延了。",
  switched: (rule, before, moves) =>
    `這是${rule}規則的另一局。${before}那一局停在第 ${number(moves)} 步，切回去就能繼續。`,
  noMatch: (rule) => `在${rule}規則下無法消除，不扣步數。`,
  obstacles: {
    ice: "冰住的寶石不能移動，請在原地消除它。",
    crate: "木箱不能移動，請在它旁邊消除。",
    nuisance: "干擾塊不能交換，請在它旁邊消除。",
    wall: "牆不會移動。",
    hole: "寶石不能移進空洞。",
    block: "這個方塊不能交換。",
    gap: "寶石不能移進空格。",
  },
  endings: { won: "過關", moves: "步數用完了", dead: "無步可走", fuse: "引線燒完了" },
  stars: (stars) => `${stars} 顆星`,
  nextStar: (score) => `下一顆星要 ${number(score)} 分。`,
  allLevels: "所有關卡",
  edit: "編輯",
  best: (score) => `最高 ${number(score)} 分`,
  nextLevel: "下一關",
  dealAgain: "重新開局",

  levelsWon: (won, all) => `已過 ${won}／${all} 關`,
  customLevel: "自訂關卡",
  noSuchLevel: (name) => `沒有「${name}」這一關。`,
  course: {
    gather: [
      "收集",
      ({ line, cluster, diagonals }) =>
        `交換相鄰的兩顆，${either(cluster && `上下左右 ${cluster[0]} 顆相連`, line && `${line[0]} 顆一線`)}就會消除${diagonals ? "，斜線也算" : ""}。`,
    ],
    stripes: ["條紋", (recipes) => `${forStripe(recipes)}會留下條紋。消除它，就會清掉箭頭所指的整排。`],
    bombs: ["炸彈", (recipes) => `${forBomb(recipes)}會留下炸彈。消除它，就會清掉周圍 3×3。`],
    prism: ["稜鏡", (recipes) => `${forPrism(recipes)}會留下稜鏡。和任一顆交換，就能清掉那種顏色。`],
    combos: ["組合技", "把兩顆特殊寶石互換，不論顏色：雙條紋是十字，雙炸彈是 5×5。"],
    jelly: ["果凍", "上面的寶石消除時，果凍也會消失。把果凍全部清掉。"],
    holes: ["空洞", "空洞會切斷連線和相連，但寶石會直接穿過它落下。"],
    ice: ["冰塊", "冰住的寶石可以消除，但不能移動或落下。每打中一次少一層。"],
    crates: ["木箱", "在木箱旁邊消除，或用特殊寶石打中它，就能打掉一層。"],
    shelter: ["屋簷", "寶石無法穿過牆，只能從兩側滑進牆的下方。"],
    rare: ["稀有寶石", "這一關的藍色比較少，還有干擾塊擋路。別浪費任何一顆。"],
    vault: ["寶庫", "木箱擋著冰塊，冰塊蓋著果凍。把特殊寶石留著做組合技。"],
    boulders: ["巨石", "巨石會落下、能交換，但不能消除。在旁邊消除兩次就會碎。"],
    acorns: ["橡實", "橡實打不破。清掉它下面的寶石，讓它落到綠色的出口。"],
    spring: ["泉源", "新的寶石只從入口進來，再往兩側滑開。"],
    portals: ["傳送門", "從左半邊掉出去的，會從同號的門進入右半邊。"],
    moss: ["青苔", "每一步都要打中青苔，否則它會再佔掉一顆寶石。"],
    belts: ["輸送帶", "每走一步，輸送帶就把寶石往前送一格，可能再次消除。"],
    fuses: ["引線", "每走一步，引線就短一截。在歸零前消除那顆寶石。"],
    sources: ["橡樹", "橡實和條紋會不斷從上面來。用條紋清掉橡實的下方。"],
    safes: ["保險箱", "只有爆炸打得開保險箱，而卵石會擋住條紋。先把路清開。"],
    cellar: ["地窖", "出口在傳送門的另一邊，青苔卻擋在路上。該先處理哪個？"],
    factory: ["工廠", "輸送帶也會帶走引線。先看清楚它下一步會在哪裡。"],
    summit: ["山頂", "保險箱撐著橡實。一邊準備爆炸，一邊別讓青苔蔓延。"],
  },

  keyTitle: "特殊寶石與障礙",
  specials: (recipes) => ({
    stripe: ["條紋", `${forStripe(recipes)}。清掉箭頭所指的整排。`],
    bomb: ["炸彈", `${forBomb(recipes)}。清掉周圍 3×3。`],
    prism: ["稜鏡", `${forPrism(recipes)}。交換它可以清掉一種顏色。`],
  }),
  combos: ({ diagonals }) => [
    ["兩顆條紋互換", diagonals ? "一列、一行和兩條斜線。" : "一列和一行。"],
    ["條紋和炸彈互換", "三列和三行。"],
    ["兩顆炸彈互換", "周圍 5×5。"],
    ["稜鏡和條紋或炸彈互換", "那種顏色的寶石全都變成它，再一起引發。"],
    ["兩顆稜鏡互換", "整個盤面。"],
  ],
  key: {
    jelly: ["果凍", "上面的寶石消除時少一層。"],
    ice: ["冰塊", "固定住寶石；那顆寶石被消除或打中時少一層。"],
    crates: ["木箱", "被打中，或旁邊有消除時少一層。"],
    "@": ["干擾塊", "會落下，但不能交換。旁邊有消除時就會消失。"],
    "#": ["牆", "永遠不動。寶石會從兩側滑進它的下方。"],
    fuses: ["引線", "每步減 1，歸零就輸了。會隨著寶石一起消失。"],
    entries: ["入口", "新的寶石從這裡進來。"],
    exits: ["出口", "有箭頭的方塊從這裡離開。"],
    portals: ["傳送門", "掉進一個圓環的，會從成對的圓環出來。"],
    belts: ["輸送帶", "每走一步，上面的東西前進一格，最後一格回到第一格。"],
  },
  traits: ({ falls, swaps, hitBy = ["match", "blast"], layers = 1, stopsStripes, spreads, exits }) =>
    [
      `${falls ? "會落下" : "不會落下"}${swaps ? "，能交換" : ""}。`,
      hitBy.length > 0
        ? `${either(hitBy.includes("match") && "旁邊的消除", hitBy.includes("blast") && "爆炸")}可以打破它${layers > 1 ? `，要 ${layers} 次` : ""}。`
        : "打不破。",
      stopsStripes && "會擋住條紋。",
      spreads && "一步之內沒被打中就會蔓延。",
      exits && "會從出口離開。",
    ]
      .filter(Boolean)
      .join(""),

  designTitle: "設計關卡",
  designer,
} satisfies typeof english;
