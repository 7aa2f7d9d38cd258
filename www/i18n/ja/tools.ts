// The comparison beyond its landing view: Explain, Paint, Puyo, the settings and the element.
import type { Direction } from "#core";
import type english from "../en/tools";
import { number } from "./format";

const LINES: Record<Direction, string> = { vertical: "縦", horizontal: "横", diagonal: "斜め↘", antidiagonal: "斜め↙" };

export default {
  reset: "リセット",
  resized: "収まる部分は残し、スコアは0からになります。「戻す」で取り消せます。",
  chainBack: "1連鎖戻る",
  chainForward: "1連鎖進む",
  chainColumns: ["連鎖", "個数", "ボーナス", "得点", "おじゃま"],
  chainTotal: (chain, score, sent, allClear) =>
    chain === 0
      ? "連鎖はありません。"
      : `${chain}連鎖、${number(score)}点、おじゃま${number(sent)}個${allClear ? "、全消し" : ""}。`,
  puyoNote:
    "各連鎖の得点は 10 × 個数 × ボーナス（連鎖＋色数＋連結、最低1）。70点ごとにおじゃまを1個送ります。斜線の段（幽霊ぷよ）は消えません。",
  playPuzzle: "このツモで遊ぶ",
  outcomeColumns: ["最後まで消すと（補充なし）", "連鎖", "個数"],
  autoClear: "入れ替えたら自動で消す",
  refill: "補充",
  marks: "消せる入れ替えに印をつける",
  speed: "アニメーション速度",
  puyoField: "空のぷよフィールドを開く",
  statistics: "統計：どのルールで、何色にする？",
  survey: (width, height, colors, trials, isCancelled) =>
    `上の設定（${width}×${height}、${colors}色）で${number(trials)}回試行${isCancelled ? "して中止" : ""}。`,
  measureAgain: "再計測",
  measures: {
    removable: "ランダムな盤面で消えるマス",
    swaps: "新しい盤面で消せる入れ替えの数",
    dead: "1手の後に手詰まりになる確率",
    meanChain: "1手あたりの平均連鎖数",
    stopped: "50連鎖で打ち切った割合（平均では50として計算）",
  },
  chainSpread: "連鎖数ごとの割合",
  singles: (share) => `1連鎖：${share}`,
  method: "1回の試行は、ランダムな盤面1つ、新しい盤面1つ、ランダムな入れ替え20回です。範囲とひげは95%信頼区間です。",

  howToExplain: "宝石を選ぶと、ルールの判定手順が見られます。",
  back: "前へ",
  forward: "次へ",
  run: "再生",
  position: "判定のステップ",
  stepOf: (step, steps) => `ステップ${step}／${steps}。`,
  results: { same: "同じ色", different: "違う", seen: "確認済み", spared: "調べていない" },
  count: "カウント",
  besidesX: (count, wanted) => `${count} / ${wanted}（Xを除く）`,
  workList: "待ちリスト",
  taken: "取り出し",
  seen: "確認済み",
  forget: "確認済みのマスを記録しない",
  forgetNote: "よくあるバグをわざと再現します。影響はこの解説だけ。2個つながった宝石で試してみましょう。",
  bugged: "連結（バグあり）",
  verdict: (removable, probes) =>
    `${removable === undefined ? "判定中" : removable ? "消える" : "残る"} · 確認${probes}回`,
  summary: (rule, removable, probes) => `${rule}：${probes}回調べて、${removable ? "消えます" : "残ります"}。`,
  unchecked: {
    noGem: "消えるのは宝石だけなので、このマスは判定しません。",
    hidden: "隠れた段では消えないので、このマスは判定しません。",
    floating: "浮いているものがあります。「ぷよ」では、落ちきるまで消えません。",
    bewitched: "ルールの判定はありません。魔法石は、自分と、真下の色の宝石をすべて消します。",
    passed: "魔法石はルールより先に働きます。この宝石は魔法石の真下と色が違うので残ります。",
  },
  starStart: (size) => `宝石Xは${size}個並んでいる？ X自身を1個と数えます。`,
  starTurn: (had, last, next) => `${LINES[last]}は${had}個だけなので、次は${LINES[next]}を調べます。`,
  starProbe: (way, same, total) =>
    `次の${way}のマスは${same ? `同じ色。これで${total}個` : "違うので、こちら側はここまで"}。`,
  starYes: (size, line) => `${LINES[line]}に${size}個並んだので、Xは消えます。残りは調べません。`,
  starNo: (size) => `どの向きも${size}個に届きません。別の向きとは合計しないので、Xは残ります。`,
  crossStart: (others) => `宝石Xは、ほかの${others}個とつながっている？ Xを待ちリストに入れ、カウント0で始めます。`,
  crossTake: (gem) => `リストから宝石${gem}を取り出します。`,
  crossProbe: (way, result, total) =>
    `${way}のマスは${{ same: `同じ色なのでリストに追加。カウント${total}`, different: "違います", seen: "確認済みなので、数え直しません" }[result]}。`,
  crossAgain: (way, total) => `${way}のマスは確認済みですが、バグでまた数えます。カウント${total}。`,
  crossYes: (size) => `Xとほかの${size - 1}個で${size}個になったので、Xは消えます。残りは調べません。`,
  crossNo: (gems, size) => `リストが空になりました。つながりは${gems}個で${size}個に届かず、Xは残ります。`,
  crossWrong: "誤判定！ 数が足りないのに、同じ宝石を2回数えたせいでXが消えます。",
  starCode: (size) => [
    "向きごとに：",
    " カウント = 1",
    " 両側を外へ順に：",
    "  違う？ 次の側へ",
    "  カウント += 1",
    `  ${size}になった？ 消す`,
    "残す",
  ],
  crossCode: (others) => [
    "リスト=[X]、カウント=0",
    "リストが空になるまで：",
    " 先頭を取り出す",
    " 隣のマスごとに：",
    "  違う？ 飛ばす",
    "  確認済み？ 飛ばす",
    "  追加、カウント += 1",
    `  ${others}になった？ 消す`,
    "残す",
  ],

  brushIs: (piece) => `ブラシ：${piece}。`,
  letterKey: "R G B Y P O C W は宝石、. は空き、@ はおじゃま、# は壁です。",
  boardText: "盤面を編集するか、盤面やぷよ譜のリンクを貼り付け",
  loadText: "読み込む",
  copyText: "テキストをコピー",
  copyEmbed: "埋め込みコードをコピー",
  embedCopied: "コピーしました。ページのHTMLに貼り付けてください。",
  embedCopiedAlone: "コピーしました。ページのHTMLに貼り付け、同じ場所にgemfall-board.jsを置いてください。",
  copyAs: "シミュレーターのリンクでコピー…",
  savePng: "PNGで保存",
  loaded: "盤面を読み込みました。",
  wrapped: (rest) => `2行目の「${rest}」は読み飛ばしました。リンクの続きなら、1行につないでください。`,
  notABoard: "貼り付けた内容は文章のようなので、盤面は変えませんでした。盤面であれば「編集」の入力欄から読み込めます。",
  lineSize: "並べる個数",
  groupSize: "つなぐ個数",
  diagonals: "斜めも有効",
  examplesTitle: "例",
  examples: {
    crossing: ["交差する並び", "2本の並びが真ん中の宝石を共有するので、「直線」で消えるのは6個ではなく5個です。"],
    bent: ["曲がった形", "「連結」はどんな形でも4個で消えますが、「直線」では3個の並びがありません。"],
    diagonal: ["斜め", "角だけで接する宝石は、「直線」では並びになり、「連結」ではつながりません。"],
    square: ["正方形", "正方形は「連結」では4個のつながりですが、並びは最長でも2個です。"],
    twoPlusTwo: ["2個＋2個", "横2個と縦2個では消えません。別の向きとは合計せず、つながりも3個だけです。"],
    pair: ["2個だけ", "2個ではどちらのルールでも残ります。「連結」の判定が確認済みのマスを忘れなければ。"],
    diverging: [
      "同じ発火、違う連鎖",
      "最初に消える4個は同じですが、「直線」は4連鎖になり、「連結」はそこで止まります。",
    ],
    stairs: ["大連鎖", "階段積みです。1個ずつ次の3個へ落ちていき、最後まで消すと7連鎖になります。"],
    puyo: [
      "ぷよの連鎖",
      "「ぷよ」は「連結」に、隠れた13段目と独自の得点計算を加えたルールです。シミュレーターのリンクを貼れば、どんな連鎖も見られます。",
    ],
  },

  badAttribute: (cause) => `この盤面は表示できません。${cause}`,
  notAControl: (name, names) => `controlsに「${name}」はありません。使えるのは ${names.join("、")} です。`,
  rowsOnly:
    "boardには RGB/GBR のように行だけを書きます。ほかの形式はGemfallのページに貼り付けて、「埋め込みコードをコピー」を押してください。",
  wasmRefused:
    "ブラウザーがエンジンの実行を拒否しました。Content-Security-Policyで 'wasm-unsafe-eval' を許可してください。",
} satisfies typeof english;
