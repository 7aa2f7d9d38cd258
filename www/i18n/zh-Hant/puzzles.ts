import type english from "../en/puzzles";
import { number } from "./format";

const goal: typeof english.goal = ({ kind, color, count, clear }, names) => {
  const hue = (target: string): string => names[target === "orange" ? "O" : target] ?? "";
  const clearing = (target: string): string =>
    ({ all: "清空盤面", colored: "消除所有寶石", nuisance: "消除所有干擾塊" })[target] ?? `消除所有${hue(target)}`;
  const [target, wanted] = [color ?? "all", `${kind.endsWith("AtLeast") ? "至少" : "剛好"} ${count ?? 0} `];
  const pieces = `${wanted}顆${{ colored: "寶石", nuisance: "干擾塊" }[target] ?? hue(target)}`;
  const aim = {
    clear: clearing(target),
    chain: `打出${wanted}連鎖`,
    clearAndChain: `打出${wanted}連鎖，並${clearing(target)}`,
    colorsAtOnce: `同時消除${wanted}種顏色`,
    gemsAtOnce: `同時消除${pieces}`,
    placesAtOnce: `同時消除${wanted}組${hue(target)}`,
    groupSize: `消除一組${wanted}顆的${hue(target) || "寶石"}`,
    colorsInTotal: `總共消除${wanted}種顏色`,
    gemsInTotal: `總共消除${pieces}`,
  }[kind.replace("AtLeast", "")];
  return `${aim}${clear ? `，並${clearing(clear)}` : ""}`;
};

export default {
  tagline: "幾步之內達成目標。同一個盤面，換個規則就是另一題。",
  goal,
  practice: "練習：沒有目標，也不計時",
  swapsLeft: (swaps) => `還能交換 ${swaps} 次`,
  pairsToCome: "接下來的對子",
  forward: "下一步",
  fromStart: "回到開頭",
  howToSwap: "點選兩顆相鄰的寶石即可交換。",
  howToDrop: "用按鈕或方向鍵操作。也可以左右拖曳來移動，點一下旋轉。",
  field: (stacks) =>
    `場地。左右鍵移動，上鍵旋轉，下鍵落下。由下往上：${stacks.map((stack, col) => `第 ${col + 1} 行，${stack.join("、") || "空的"}。`).join("")}`,
  dropAt: (gems) => `${gems.map(([color, column]) => `${color}放第 ${column} 行`).join("，再把")}。`,
  cannotDrop: "這一對到不了那裡。",
  cannotSwap: "這樣交換無法消除，不扣步數。",
  solved: "解開了！",
  endings: {
    outOfMoves: "步數用完了，還沒達成目標。",
    noMorePairs: "對子用完了。",
    fieldFull: "第三行堆滿了。",
    noSwap: "沒有能消除的交換。",
  },
  hasRecord: (moves) => `這個連結裡有 ${moves} 步，按「下一步」可以逐步播放。`,
  tryUnder: (rule) => `換${rule}試試`,
  by: (author) => `作者：${author}`,
  hard: "硬干擾塊",
  hardGist: "有外框的是硬干擾塊：旁邊消除一顆會變成普通干擾塊，兩顆以上則直接消失。",
  nuisanceDrop: (counts) => `干擾塊落下。由左至右：${counts.join("、")} 顆。`,
  bestChain: (links) => `最長 ${links} 連鎖`,
  addNuisance: "干擾塊",
  nuisanceKey: "干擾塊：落下一排（N）",
  branches: "其他走法",
  branch: (from, moves) => `從第 ${from} 步分出，共 ${number(moves)} 步`,
  nextPuzzle: "下一題",

  solvedCount: (solved, all) => `已解 ${solved}／${all} 題`,
  daily: "每日一題",
  another: "再來一題類似的",
  makePuzzle: "自己出題",
  generating: "正在出題…",
  madeForOneRule: (rule) => `這一題是為${rule}出的，換成別的規則可能無解。`,
  noneLikeIt: "找不到另一題目標相同、又只有一個解的題目。",
  noSuchPuzzle: (name) => `沒有「${name}」這一題。`,
  lessons: {
    one: ["交換一次", "交換相鄰的兩顆來消除紅色。米字形和十字形要換的地方不一樣。"],
    fall: ["連鎖", "寶石落下後又能消除，就是第二連鎖。"],
    nuisance: ["干擾塊", "灰色的干擾塊不會自己消除，但旁邊有消除時會一起消失。"],
    order: ["交換兩次", "第一次交換也必須能消除。用它替第二次鋪路。"],
    ahead: ["往後想", "從最後一段倒推：哪些要落下，哪些得先消失？"],
    pair: ["一對", "現在改放對子，它會落在淡影的位置。地面不平時，兩顆會分開落下。"],
    setup: ["先鋪路，再點火", "對子不一定要消除。用第一對鋪路，用第二對點火。"],
    colours: ["同時消除", "只有在同一段連鎖裡消失的才算。"],
    sweep: ["一掃而空", "一顆都不能留，連你放下的對子也是。"],
    three: ["三對", "每一對都是連鎖的一部分。把點火的留到最後。"],
    deep: ["更深的連鎖", "找出只差一顆就能消除的地方，再看看中間隔著什麼。"],
    long: ["長連鎖", "同樣的寶石，在一種規則下藏著長連鎖，換個規則就完全不同。"],
  },

  solutionsTitle: "解答",
  searching: (share) => `正在搜尋…${share >= 0.01 ? ` ${Math.floor(100 * share)}%` : ""}`,
  cancelled: "已取消。收合再展開就會重新搜尋。",
  noSolution: "無解：所有走法都試過了。",
  deadEnd: "從這裡已經無解，請復原一步。",
  gaveUp: "搜尋已放棄，但可能仍然有解。",
  found: (solutions, stopped) =>
    !stopped
      ? `共有 ${number(solutions)} 個解。`
      : stopped === "work"
        ? `搜尋已放棄，目前找到 ${number(solutions)} 個解。`
        : `超過 ${number(solutions)} 個解。`,
  solution: (place) => `逐步看第 ${place} 個解`,
  leaveSolution: "離開這個解",
  step: (step, steps, move) => `第 ${step} 步，共 ${steps} 步：${move}按「下一步」（↷）播放。`,
  noMark: "看解答完成的不會記上標記。離開這個解，自己走一遍就會記上。",
  grouped: (groups) => `最後的形狀有 ${number(groups)} 種。`,
  groupsGist: "每張圖是最後一次連鎖之前的形狀，白框是和第一種不同的地方。",
  moveKey: { pairs: "數字是有圓圈那顆所在的行，箭頭是另一顆的方向。", swaps: "數字是列和行，箭頭是交換的方向。" },
  group: (orders, differsAt) => `${number(orders)} 種走法${differsAt ? `，在第 ${differsAt} 步和第一種分開` : ""}`,
  moreGroups: (groups) => `另外還有 ${number(groups)} 種。`,

  pasteLabel: "貼上「謎題氣泡」的連結：ips、pon2、puyop 或 Gemfall",
  notALink: "這不是題目的連結。請貼上 ips、pon2、puyop 或 Gemfall 的完整連結。",
  openLink: "開啟",
  copyFor: (site) => `複製成 ${site}`,

  movesAre: "玩法",
  kinds: { pairs: "指定的對子", seed: "無限的對子，供練習", swaps: "交換" },
  pairsField: "對子（R G B Y P）",
  badPairs: "每一對請寫成 R G B Y P 之中的兩個字母，例如 RY BB；干擾塊寫成六位數字。",
  dropsGist: "六位數字表示每一行落下幾顆干擾塊：RY 110011 BB。",
  noPairs: "還沒有對子。請輸入，或讓程式尋找。",
  hardNeedsPairs: "硬干擾塊和落下的干擾塊只能用在對子的題目。",
  designKept: "改過的設計會留在最近的遊戲裡。",
  edit: "編輯",
  noGoalYet: "還沒有目標",
  alreadyMatches: "盤面上已經有能消除的寶石，第一步就會引發。",
  names: { title: "標題", author: "作者" },
  copyPuzzle: "複製連結",
  findTitle: "尋找對子",
  findGist: "用盤面上的顏色試遍所有對子，列出只有一個解的。",
  findNeedsGoal: "請先選擇目標。",
  pairsWanted: "幾對",
  find: "尋找",
  ways: (ways, orMore) => `${ways}${orMore ? "+" : ""} 種解`,
  pairsFound: (found, hasClosest, isComplete) =>
    found > 0
      ? `有 ${number(found)} 組對子只有一個解${isComplete ? "" : "，可能還有更多"}。點一組即可採用。`
      : !isComplete
        ? "還沒找到就停止了。"
        : hasClosest
          ? "沒有只有一個解的對子，以下是最接近的。選一組，打開解答，再修改盤面擋住多餘的解法。"
          : "沒有這個長度、又全部用上的對子能解開。請改變對數、目標或盤面。",
  seedField: "種子",
  goalField: "目標",
  colorField: "對象",
  orMore: "以上",
  countField: "數量",
  emptyBoard: "清空盤面",
  goalKinds: {
    none: "無",
    clear: "全部消除",
    chain: "連鎖",
    clearAndChain: "連鎖並全部消除",
    colorsAtOnce: "同時消除的顏色數",
    gemsAtOnce: "同時消除的顆數",
    placesAtOnce: "同時消除的組數",
    groupSize: "一組的顆數",
    colorsInTotal: "總共消除的顏色數",
    gemsInTotal: "總共消除的顆數",
  },
  targets: { all: "全部", colored: "任何顏色", nuisance: "干擾塊" },
} satisfies typeof english;
