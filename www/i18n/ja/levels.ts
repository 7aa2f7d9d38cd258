import type { BlastKind, PieceKind, Recipes } from "#full";
import type english from "../en/levels";
import designer from "./designer";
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
  block: "ブロック",
};

const either = (...ways: (string | null | false)[]): string => ways.filter(Boolean).join("か、");
const forStripe = ({ line, cluster }: Recipes): string =>
  either(line && `${line[1]}個並べる`, cluster && `${cluster[1]}個つなぐ`);
const forBomb = ({ line, cluster }: Recipes): string =>
  either(line && "2本の並びを交差させる", cluster && `${cluster[2]}個つなぐ`);
const forPrism = ({ line, cluster }: Recipes): string =>
  either(line && `${line[2]}個並べる`, cluster && `${cluster[3]}個つなぐ`);

const named = (kinds: (PieceKind | BlastKind)[], verb: string): string =>
  kinds.length > 0 ? `${kinds.map((kind) => KINDS[kind]).join("、")}が${verb}。` : "";

export default {
  tagline: "特殊宝石、障害物、目標。どちらのルールでも遊べます。",
  movesLeft: "手数",
  goals: "目標",
  goalNames: {
    score: "スコア",
    collect: "宝石",
    jelly: "ゼリー",
    ice: "氷",
    crates: "木箱",
    blocks: "ブロック",
    fired: "特殊宝石",
  },
  fired: {
    stripe: "ストライプ",
    bomb: "ボム",
    prism: "プリズム（誘爆）",
    stripeStripe: KINDS.stripeStripe,
    stripeBomb: KINDS.stripeBomb,
    bombBomb: KINDS.bombBomb,
    prismGem: "プリズム＋宝石",
    prismStripe: KINDS.prismStripe,
    prismBomb: KINDS.prismBomb,
    prismPrism: KINDS.prismPrism,
  },
  blocks: { acorn: "どんぐり", moss: "コケ", boulder: "岩", pebble: "小石", safe: "金庫" },
  kinds: KINDS,
  hole: "穴",
  layers: { jelly: "ゼリー", ice: "氷", crate: "木箱", block: "ブロック" },
  layered: (name, left) => (left > 1 ? `${name}${left}層` : name),
  fuse: (moves) => `導火線あと${number(moves)}手`,
  shortestFuse: (moves) => `いちばん短い導火線はあと${number(moves)}手。`,
  leadsTo: (route, [row, col]) => `${row + 1}行${col + 1}列への${route}`,
  standing: (moves, goals) =>
    goals.map(([name, { done, count }]) => `${name} ${number(done)}／${number(count)}。`).join("") +
    (moves === null ? "" : `残り${number(moves)}手。`),
  aim: ({ kind, count }, name, isAll, exits) => {
    if (exits) return `${name}を${isAll ? "すべて" : `${number(count)}個`}出口へ運ぶ`;
    if (kind === "score") return `${number(count)}点取る`;
    if (kind === "fired") return `${name}を${number(count)}回発動する`;
    return isAll ? `${name}をすべてなくす` : `${name}を${number(count)}個集める`;
  },
  aims: (aims, moves) =>
    `${aims.length > 0 ? `クリア条件：${aims.join("、")}` : "目標なし。自由に遊べます"}${moves ? `（${number(moves)}手以内）` : ""}。`,
  happened: (fired, made) => named(fired, "発動") + named(made, "出現"),
  spread: "ブロックが広がりました。",
  switched: (rule, before, moves) =>
    `「${rule}」の別のゲームです。「${before}」のゲームは${number(moves)}手目のまま残っていて、戻せば続きから遊べます。`,
  noMatch: (rule) => `「${rule}」では消えません。手数は減りません。`,
  obstacles: {
    ice: "凍った宝石は動かせません。その場でそろえましょう。",
    crate: "木箱は動かせません。隣で消しましょう。",
    nuisance: "おじゃまは入れ替えられません。隣で消しましょう。",
    wall: "壁は動かせません。",
    hole: "穴へは動かせません。",
    block: "このブロックは入れ替えられません。",
    gap: "空きマスへは動かせません。",
  },
  endings: { won: "ステージクリア", moves: "手数切れ", dead: "手詰まり", fuse: "導火線が燃え尽きました" },
  stars: (stars) => `星${stars}個`,
  nextStar: (score) => `次の星は${number(score)}点です。`,
  allLevels: "一覧",
  edit: "編集",
  best: (score) => `ベスト ${number(score)}点`,
  nextLevel: "次のステージ",
  dealAgain: "配り直す",

  levelsWon: (won, all) => `${won}／${all} クリア`,
  customLevel: "自作ステージ",
  noSuchLevel: (name) => `「${name}」というステージはありません。`,
  course: {
    gather: [
      "集めよう",
      ({ line, cluster, diagonals }) =>
        `隣と入れ替えて、${either(cluster && `縦横に${cluster[0]}個つなぐ`, line && `${line[0]}個並べる`)}と消えます。${diagonals ? "斜めも有効です。" : ""}`,
    ],
    stripes: ["ストライプ", (recipes) => `${forStripe(recipes)}とできます。消すと、向いている方向を一掃します。`],
    bombs: ["ボム", (recipes) => `${forBomb(recipes)}とできます。消すと3×3を一掃します。`],
    prism: ["プリズム", (recipes) => `${forPrism(recipes)}とできます。入れ替えた色がすべて消えます。`],
    combos: ["コンボ", "特殊宝石どうしを入れ替えます。ストライプ2つで十字、ボム2つで5×5。"],
    jelly: ["ゼリー", "上の宝石が消えると、ゼリーも消えます。すべて消しましょう。"],
    holes: ["穴", "穴は並びやつながりを断ちますが、宝石は通り抜けて落ちます。"],
    ice: ["氷", "凍った宝石はそろえられますが、動かず、落ちません。1回当てるごとに1層割れます。"],
    crates: ["木箱", "木箱の隣で消すか、爆発を当てると1層壊れます。"],
    shelter: ["雨宿り", "宝石は壁を通れないので、壁の下へは横から滑り込みます。"],
    rare: ["レアな宝石", "青が出にくく、おじゃまもあります。青を1個も無駄にしないように。"],
    vault: ["宝物庫", "木箱が氷を、氷がゼリーを守っています。特殊宝石はコンボに取っておきましょう。"],
    boulders: ["岩", "岩は落ち、入れ替えもできますが、そろいません。隣で2回消すと壊れます。"],
    acorns: ["どんぐり", "どんぐりは壊せません。下の宝石を消して、緑の出口まで落としましょう。"],
    spring: ["泉", "新しい宝石は入口からだけ入り、左右へ滑っていきます。"],
    portals: ["ワープ", "左半分の下から落ちたものは、同じ番号から右半分に入ります。"],
    moss: ["コケ", "毎手コケに当てないと、宝石が1個コケに変わります。"],
    belts: ["ベルト", "1手ごとにベルトが宝石を1マス運びます。そこでまたそろうことも。"],
    fuses: ["導火線", "1手ごとに短くなります。0になる前にその宝石を消しましょう。"],
    sources: ["カシの木", "どんぐりとストライプが上から来ます。どんぐりの下を狙いましょう。"],
    safes: ["金庫", "金庫は爆発でしか開かず、小石はストライプを止めます。"],
    cellar: ["地下室", "出口はワープの先で、コケが道をふさいでいます。どちらが先でしょう。"],
    factory: ["工場", "ベルトは導火線も運びます。1手あとの位置を読みましょう。"],
    summit: ["頂上", "金庫がどんぐりを支えています。コケを抑えながら爆発を用意しましょう。"],
  },

  keyTitle: "特殊宝石と障害物",
  specials: (recipes) => ({
    stripe: ["ストライプ", `${forStripe(recipes)}と出現。向いている方向を一掃します。`],
    bomb: ["ボム", `${forBomb(recipes)}と出現。3×3を一掃します。`],
    prism: ["プリズム", `${forPrism(recipes)}と出現。入れ替えた色をすべて消します。`],
  }),
  combos: ({ diagonals }) => [
    ["ストライプどうしの入れ替え", diagonals ? "縦、横と、両方の斜め。" : "縦と横。"],
    ["ストライプとボムの入れ替え", "縦3列と横3行。"],
    ["ボムどうしの入れ替え", "5×5。"],
    ["プリズムと、ストライプかボムの入れ替え", "その色の宝石がすべて同じ特殊宝石になって発動します。"],
    ["プリズムどうしの入れ替え", "盤面すべて。"],
  ],
  key: {
    jelly: ["ゼリー", "上の宝石が消えると1層減ります。"],
    ice: ["氷", "宝石を固定します。その宝石がそろうか、爆発が当たると1層減ります。"],
    crates: ["木箱", "爆発が当たるか、隣で消すと1層減ります。"],
    "@": ["おじゃま", "落ちますが、入れ替えられません。隣で消すと一緒に消えます。"],
    "#": ["壁", "動きません。下へは宝石が横から滑り込みます。"],
    fuses: ["導火線", "1手ごとに1減り、0で負けです。宝石と一緒に消えます。"],
    entries: ["入口", "新しい宝石はここから入ります。"],
    exits: ["出口", "矢印のあるブロックはここから出ます。"],
    portals: ["ワープ", "輪に落ちたものは、対の輪から出てきます。"],
    belts: ["ベルト", "1手ごとに上のものが1マス進み、最後のものは先頭へ戻ります。"],
  },
  traits: ({ falls, swaps, hitBy = ["match", "blast"], layers = 1, stopsStripes, spreads, exits }) =>
    [
      falls ? "落ちます。" : "落ちません。",
      swaps && "入れ替えられます。",
      hitBy.length > 0
        ? `${either(hitBy.includes("match") && "隣で消す", hitBy.includes("blast") && "爆発を当てる")}と壊れます${layers > 1 ? `（${layers}回）` : ""}。`
        : "壊せません。",
      stopsStripes && "ストライプを止めます。",
      spreads && "当てなかった手のあとに広がります。",
      exits && "出口から出ます。",
    ]
      .filter(Boolean)
      .join(""),

  designTitle: "ステージを作る",
  designer,
} satisfies typeof english;
