import type english from "../en/puzzles";
import { number } from "./format";

/** Worded as なぞぷよ words its goals, each ending in べし. */
const goal: typeof english.goal = ({ kind, color, count, clear }, names) => {
  const noun = (target: string): string | undefined =>
    ({ colored: "色つきの宝石", nuisance: "おじゃま" })[target] ?? names[target === "orange" ? "O" : target];
  const clearing = (target: string): string => (noun(target) ? `${noun(target)}をすべて消す` : "全消しする");
  const target = color ?? "all";
  const some = (unit: string): string =>
    kind.endsWith("AtLeast") ? `${count ?? 0}${unit}以上` : `ちょうど${count ?? 0}${unit}`;
  const of = noun(target) ? `${noun(target)}を` : "";
  const aim = {
    clear: clearing(target),
    chain: `${some("連鎖")}する`,
    clearAndChain: `${some("連鎖")}する＆${clearing(target)}`,
    colorsAtOnce: `${some("色")}同時に消す`,
    gemsAtOnce: `${of}${some("個")}同時に消す`,
    placesAtOnce: `${of}${some("か所")}同時に消す`,
    groupSize: `${of}${some("個")}のかたまりで消す`,
    colorsInTotal: `合計で${some("色")}消す`,
    gemsInTotal: `${of}合計で${some("個")}消す`,
  }[kind.replace("AtLeast", "")];
  return `${aim}${clear ? `＆${clearing(clear)}` : ""}べし`;
};

export default {
  tagline: "なぞぷよ風に、数手で目標を達成。同じ盤面も、ルールが変われば別の問題です。",
  goal,
  practice: "とこぷよ：目標も時間制限もなし",
  swapsLeft: (swaps) => `残り${number(swaps)}手`,
  pairsToCome: "ネクスト",
  forward: "進める",
  fromStart: "最初から",
  howToSwap: "隣どうしの2つを選んで入れ替えます。",
  howToDrop: "ボタンか矢印キーで操作します。横ドラッグで移動、タップで回転もできます。",
  field: (stacks) =>
    `フィールド。左右キーで移動、上で回転、下で落下。下から順に、${stacks.map((stack, col) => `${col + 1}列目：${stack.join("、") || "空き"}。`).join("")}`,
  dropAt: (gems) => `${gems.map(([color, column]) => `${column}列目に${color}`).join("、続いて")}。`,
  cannotDrop: "そこには置けません。",
  cannotSwap: "その入れ替えでは消えません。手数は減りません。",
  solved: "正解！",
  endings: {
    outOfMoves: "目標を達成できないまま、手数がなくなりました。",
    noMorePairs: "ツモはこれで最後です。",
    fieldFull: "3列目が埋まりました。",
    noSwap: "消せる入れ替えがありません。",
  },
  hasRecord: (moves) => `このリンクには${number(moves)}手の手順があります。「進める」で1手ずつ再生します。`,
  tryUnder: (rule) => `「${rule}」でも解く`,
  by: (author) => `作：${author}`,
  hard: "固ぷよ",
  hardGist: "枠付きは固ぷよです。隣で1個消すとおじゃまになり、2個以上なら消えます。",
  nuisanceDrop: (counts) => `おじゃまが降ります。左から${counts.join("、")}個。`,
  bestChain: (links) => `最大${links}連鎖`,
  addNuisance: "おじゃま",
  nuisanceKey: "おじゃまを1段降らせる（N）",
  branches: "ほかの手順",
  branch: (from, moves) => `${from}手目から分岐・全${number(moves)}手`,
  nextPuzzle: "次の問題",

  solvedCount: (solved, all) => `${solved}／${all} 問正解`,
  daily: "今日の一問",
  another: "似た問題",
  makePuzzle: "問題を作る",
  generating: "問題を作成中…",
  madeForOneRule: (rule) => `「${rule}」用の問題です。ほかのルールでは解けないことがあります。`,
  noneLikeIt: "同じ目標で解が1つだけの問題は、ほかに見つかりませんでした。",
  noSuchPuzzle: (name) => `「${name}」という問題はありません。`,
  lessons: {
    one: ["1手で", "隣どうしを入れ替えて赤を消します。「直線」と「連結」では正解が違います。"],
    fall: ["連鎖", "落ちた宝石がまたそろうと、2連鎖になります。"],
    nuisance: ["おじゃま", "灰色のおじゃまはそろっても消えませんが、隣で消すと一緒に消えます。"],
    order: ["2手で", "1手目でも何か消す必要があります。それで2手目を仕込みましょう。"],
    ahead: ["先読み", "連鎖尾から逆算しましょう。何を落とす？ そのために何を先に消す？"],
    pair: ["組ぷよ", "今度は組ぷよが薄い影の位置に落ちます。段差に置くとちぎれます。"],
    setup: ["仕込んで発火", "組ぷよは消さずに置いてもかまいません。1手目で仕込み、2手目で発火します。"],
    colours: ["同時消し", "同じタイミングで消えたものだけを数えます。"],
    sweep: ["全消し", "落とした組ぷよも含めて、1個も残さず消しましょう。"],
    three: ["3手で", "どのツモも連鎖に使います。発火は最後に。"],
    deep: ["深い連鎖", "あと1個で消える所と、その間に挟まっているものを探しましょう。"],
    long: ["大連鎖", "同じ盤面でも、ルールが変わるとまったく別の大連鎖になります。"],
  },

  solutionsTitle: "解答",
  searching: (share) => `探索中…${share >= 0.01 ? ` ${Math.floor(100 * share)}%` : ""}`,
  cancelled: "中止しました。閉じて開き直すと、もう一度探索します。",
  noSolution: "解なし：すべての手順を試しました。",
  deadEnd: "ここからは解けません。1手戻しましょう。",
  gaveUp: "探索を打ち切りました。解がないとは限りません。",
  found: (solutions, stopped) =>
    !stopped
      ? `解は${number(solutions)}通り。`
      : stopped === "work"
        ? `${number(solutions)}通り見つけたところで、探索を打ち切りました。`
        : `解は${number(solutions)}通りより多くあります。`,
  solution: (place) => `解${place}を1手ずつ見る`,
  leaveSolution: "この解を閉じる",
  step: (step, steps, move) => `${steps}手中${step}手目：${move}「進める」（↷）で再生します。`,
  noMark: "解答を見て進めた場合は印が付きません。この解を閉じて自分で解くと付きます。",
  grouped: (groups) => `最終形は${number(groups)}種類。`,
  groupsGist: "図は最後の連鎖の直前の形です。白い枠は最初の形との違いです。",
  moveKey: { pairs: "数字は軸ぷよの列、矢印はもう1個の向きです。", swaps: "数字は行と列、矢印は入れ替える向きです。" },
  group: (orders, differsAt) => `${number(orders)}通り${differsAt ? `・最初の形とは${differsAt}手目で分岐` : ""}`,
  moreGroups: (groups) => `ほかに${number(groups)}種類。`,

  pasteLabel: "なぞぷよのリンクを貼り付け：ips、pon2、puyop、Gemfall",
  notALink: "問題のリンクではありません。ips、pon2、puyop、Gemfallのリンク全体を貼り付けてください。",
  openLink: "開く",
  copyFor: (site) => `${site}用にコピー`,

  movesAre: "操作",
  kinds: { pairs: "ツモを指定", seed: "無限ツモ（とこぷよ）", swaps: "入れ替え" },
  pairsField: "ツモ（R G B Y P）",
  badPairs: "ツモは RY BB のように、R G B Y P の2文字ずつ、おじゃまは6桁の数字で書いてください。",
  dropsGist: "6桁の数字は、各列に降るおじゃまの数です：RY 110011 BB",
  noPairs: "ツモがまだありません。入力するか、探してください。",
  hardNeedsPairs: "固ぷよとおじゃまの落下は、ツモのある問題で使えます。",
  designKept: "変更した問題は最近のゲームに残っています。",
  edit: "編集",
  noGoalYet: "目標は未設定",
  alreadyMatches: "盤面にすでに消える形があり、1手目で消えます。",
  names: { title: "タイトル", author: "作者" },
  copyPuzzle: "リンクをコピー",
  findTitle: "ツモを探す",
  findGist: "盤面の色でできるツモをすべて試し、解が1つだけのものを挙げます。",
  findNeedsGoal: "先に目標を選んでください。",
  pairsWanted: "手数",
  find: "探す",
  ways: (ways, orMore) => `${ways}通り${orMore ? "以上" : ""}`,
  pairsFound: (found, hasClosest, isComplete) =>
    found > 0
      ? `解が1つだけのツモは${number(found)}通り${isComplete ? "" : "（ほかにもあるかもしれません）"}。選ぶと使えます。`
      : !isComplete
        ? "見つかる前に中止しました。"
        : hasClosest
          ? "解が1つだけのツモはありません。近いものを選び、解答を開いて、別解をふさぐように盤面を変えてください。"
          : "その手数をすべて使って解けるツモはありません。手数、目標、盤面を変えてみてください。",
  seedField: "シード",
  goalField: "目標",
  colorField: "対象",
  orMore: "以上",
  countField: "数",
  emptyBoard: "盤面を空にする",
  goalKinds: {
    none: "なし",
    clear: "すべて消す",
    chain: "連鎖",
    clearAndChain: "連鎖＆すべて消す",
    colorsAtOnce: "同時に消す色数",
    gemsAtOnce: "同時に消す個数",
    placesAtOnce: "同時に消す箇所数",
    groupSize: "かたまりの個数",
    colorsInTotal: "合計の色数",
    gemsInTotal: "合計の個数",
  },
  targets: { all: "すべて", colored: "色つきの宝石", nuisance: "おじゃま" },
} satisfies typeof english;
