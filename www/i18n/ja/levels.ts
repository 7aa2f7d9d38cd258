import type { BlastKind, PieceKind } from "#full";
import type english from "../en/levels";
import { number } from "./format";

const KINDS: Record<PieceKind | BlastKind, string> = {
  gem: "宝石",
  nuisance: "おじゃま",
  row: "横ストライプ",
  column: "縦ストライプ",
  diagonal: "↘ストライプ",
  antidiagonal: "↙ストライプ",
  bomb: "ボム",
  prism: "プリズム",
  stripeStripe: "ダブルストライプ",
  stripeBomb: "ストライプ＋ボム",
  bombBomb: "ダブルボム",
  prismGem: "プリズム",
  prismStripe: "プリズム＋ストライプ",
  prismBomb: "プリズム＋ボム",
  prismPrism: "ダブルプリズム",
  booster: "アイテム",
};

const named = (kinds: (PieceKind | BlastKind)[], verb: string): string =>
  kinds.length > 0 ? `${kinds.map((kind) => KINDS[kind]).join("、")}が${verb}。` : "";

export default {
  tagline: "特殊宝石、障害物、目標。どちらのルールでも遊べます。",
  movesLeft: "手数",
  goals: "目標",
  goalNames: { score: "スコア", collect: "宝石", jelly: "ゼリー", ice: "氷", crates: "木箱" },
  kinds: KINDS,
  hole: "穴",
  layer: ({ kind, left }) => `${{ jelly: "ゼリー", ice: "氷", crate: "木箱" }[kind]}${left > 1 ? `${left}層` : ""}`,
  standing: (moves, goals) =>
    goals.map(([name, { done, count }]) => `${name} ${number(done)}／${number(count)}。`).join("") +
    (moves === null ? "" : `残り${number(moves)}手。`),
  aim: ({ kind, count }, name) =>
    kind === "score"
      ? `${number(count)}点取る`
      : kind === "collect"
        ? `${name}を${number(count)}個集める`
        : `${name}をすべて消す`,
  aims: (aims, moves) =>
    `${aims.length > 0 ? `クリア条件：${aims.join("、")}` : "目標なし。自由に遊べます"}${moves ? `（${number(moves)}手以内）` : ""}。`,
  happened: (fired, made) => named(fired, "発動") + named(made, "出現"),
  noMatch: (rule) => `「${rule}」では消えません。手数は減りません。`,
  obstacles: {
    ice: "凍った宝石は動かせません。その場でそろえましょう。",
    crate: "木箱は動かせません。隣で消しましょう。",
    nuisance: "おじゃまは入れ替えられません。隣で消しましょう。",
    wall: "壁は動かせません。",
    hole: "穴へは動かせません。",
    gap: "空きマスへは動かせません。",
  },
  endings: { won: "ステージクリア", outOfMoves: "手数切れ", stuck: "手詰まり" },
  best: (score) => `ベスト ${number(score)}点`,
  nextLevel: "次のステージ",
  dealAgain: "配り直す",

  levelsWon: (won, all) => `${won}／${all} クリア`,
  customLevel: "自作ステージ",
  noSuchLevel: (name) => `「${name}」というステージはありません。`,
  course: {
    gather: ["集めよう", "隣どうしを入れ替えて消します。手数がなくなる前に赤を集めましょう。"],
    stripes: ["ストライプ", "1個多く消すとストライプができます。それを消すと、向いている方向を一掃します。"],
    bombs: ["ボム", "2本の並びを交差させるか、6個つなぐとボムができます。消すと3×3を一掃します。"],
    prism: ["プリズム", "プリズムを宝石と入れ替えると、その色がすべて消えます。5個並べるか、7個つなぐとできます。"],
    combos: ["コンボ", "特殊宝石どうしを入れ替えると、色に関係なく大爆発します。"],
    jelly: ["ゼリー", "上の宝石が消えると、ゼリーも消えます。すべて消しましょう。"],
    holes: ["穴", "穴は並びやつながりを断ちますが、宝石は通り抜けて落ちます。"],
    ice: ["氷", "凍った宝石はそろえられますが、動かず、落ちません。1回当てるごとに1層割れます。"],
    crates: ["木箱", "木箱の隣で消すか、爆発を当てると1層壊れます。"],
    shelter: ["雨宿り", "宝石は壁を通れないので、壁の下へは横から滑り込みます。"],
    rare: ["レアな宝石", "青が出にくく、おじゃまもあります。青を1個も無駄にしないように。"],
    vault: ["宝物庫", "木箱が氷を、氷がゼリーを守っています。特殊宝石はコンボに取っておきましょう。"],
  },

  difficultyColumns: ["難易度", "手数", "CPUの成績", "勝率", "ランダム"],
  measuring: "計測中…",
  measured: (games, rule, { low, median, high }) =>
    `各${number(games)}ゲーム、95%信頼区間つき。「${rule}」では、CPUは${
      median === null
        ? "試した手数ではめったにクリアできません"
        : `約${median}手${high === null ? "" : `（多くは${low}～${high}手）`}でクリアします`
    }。`,
  unfinished: (games) => `1,000手で終わらなかった${number(games)}ゲームは数えていません。`,
  wantedRate: "目指す勝率",
  limitFor: (rate, moves) =>
    moves
      ? `CPUの勝率を${rate}にするには、${number(moves)}手にします。`
      : `試した手数では、CPUの勝率は${rate}に届きません。`,

  keyTitle: "特殊宝石と障害物",
  key: {
    stripe: ["ストライプ", "4個並べるか、5個つなぐと出現。向いている方向を一掃します。"],
    bomb: ["ボム", "2本の並びの交差か、6個つなぐと出現。3×3を一掃します。"],
    prism: [
      "プリズム",
      "5個並べるか、7個つなぐと出現。入れ替えた色をすべて消します。特殊宝石どうしの入れ替えはコンボになります。",
    ],
    jelly: ["ゼリー", "上の宝石が消えると1層減ります。"],
    ice: ["氷", "宝石を固定します。その宝石がそろうか、爆発が当たると1層減ります。"],
    crates: ["木箱", "爆発が当たるか、隣で消すと1層減ります。"],
    nuisance: ["おじゃま", "落ちますが、入れ替えられません。隣で消すと一緒に消えます。"],
    wall: ["壁", "動きません。下へは宝石が横から滑り込みます。"],
  },

  designTitle: "ステージを作る",
  designLabel: "ステージのJSONを編集するか貼り付けます。盤面にすぐ反映されます。",
  designKey:
    "layoutでは、? がランダムな宝石、R G B Y P O C W が指定の宝石、* がプリズム、@ がおじゃま、# が壁、_ が穴です。jelly、ice、cratesは数字の行で書きます。目標は score、collect、jelly、ice、crates のどれかです。",
  lastDesign: "前回の自作を開く",
  isSound: "このステージに問題はありません。",
} satisfies typeof english;
