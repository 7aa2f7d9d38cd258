import type english from "../en/versus";
import falling from "./falling";

export default {
  ...falling,
  tagline: "連鎖で相手におじゃまを送ります。2本先取で勝ちです。",
  players: { person: "あなた", easy: "CPUかんたん", normal: "CPUふつう", strong: "CPUつよい" },
  choices: { person: "人", easy: "CPU：かんたん", normal: "CPU：ふつう", strong: "CPU：つよい" },
  player: (number) => `プレイヤー${number}`,
  side: (number) => `${number}P`,
  playerOf: (side) => `${side}Pのプレイヤー`,
  ruleOf: (side) => `${side}Pのルール`,
  howTo: [
    "CPU同士の対戦です。",
    "連鎖でおじゃまを送り、予告を相殺します。印のマスを埋めないように。",
    "1PはW・A・S・D、2Pは矢印キーです。印のマスを埋めないように。",
  ],
  keys: [
    "矢印キーかW・A・S・Dで移動、ZとXで回転、スペースで落下、Pでポーズ。ゲームパッドも使えます。",
    "1P：A・D・Sで移動、WとZで回転、スペースで落下。2P：矢印キーで移動、↑と「.」で回転、「/」で落下。ゲームパッドも1人1台使えます。",
  ],
  rates: (first, second) => `おじゃまレート：1Pは${first}点、2Pは${second}点。`,
  rateFell: (rate) => `レート ${rate}`,
  starAgainstCross: "直線対連結を観戦",
  alone: "ひとりで遊ぶ",
  choosePlayers: "相手とルール",
  newMatch: "新しい対戦",
  nextRound: "次のラウンド",
  round: (number) => `ラウンド${number}`,
  ruleGist: "連結はぷよ本来のルール、直線は斜めも含めて3個並ぶと消えます。",
  offset: "相殺",
  allClear: "全消し！",
  winner: "勝ち",
  draw: "引き分け",
  won: (name, isMatch) => `${name}${isMatch ? "の勝利" : "が1本獲得"}`,
  rounds: (first, second) => `${first}対${second}。`,
  roundsWon: (wins) => `${wins}本獲得`,
  tray: (nuisance) => `予告おじゃま${nuisance}個`,
  attack: (name, links, sent, offset, isAllClear) =>
    `${name}：${[`${links}連鎖`, offset > 0 && `${offset}個相殺`, sent > 0 && `${sent}個攻撃`, isAllClear && "全消し"].filter(Boolean).join("、")}。`,
  ownWell: "1つ目のフィールド。矢印キーで移動、Xで回転、その左のキーで逆回転、スペースで落下、Pでポーズ。",
  otherWell: (name) => `相手のフィールド：${name}`,
  notTwoOf: (key, choices) => `${key} には ${choices.join("、")} から2つをカンマで区切って指定します。`,
} satisfies typeof english;
