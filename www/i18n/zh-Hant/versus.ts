import type english from "../en/versus";
import falling from "./falling";

export default {
  ...falling,
  tagline: "連鎖會把干擾氣泡送給對手。先贏兩回合的一方獲勝。",
  players: { person: "你", easy: "簡單電腦", normal: "普通電腦", strong: "高手電腦" },
  choices: { person: "真人", easy: "電腦：簡單", normal: "電腦：普通", strong: "電腦：高手" },
  player: (number) => `玩家 ${number}`,
  side: (number) => `第 ${number} 方`,
  playerOf: (side) => `第 ${side} 方的玩家`,
  ruleOf: (side) => `第 ${side} 方的規則`,
  howTo: [
    "雙方都由電腦操作。",
    "連鎖能送出干擾氣泡，也能抵銷你上方的預告。別填滿有記號的格子。",
    "玩家 1 用 W、A、S、D，玩家 2 用方向鍵。別填滿有記號的格子。",
  ],
  keys: [
    "方向鍵或 W、A、S、D 移動，Z 和 X 旋轉，空白鍵落下，P 暫停。也可以用手把。",
    "玩家 1：A、D、S 移動，W 和 Z 旋轉，空白鍵落下。玩家 2：方向鍵移動，↑ 和「.」旋轉，「/」落下。也可以各用一支手把。",
  ],
  rates: (first, second) => `每顆干擾氣泡所需分數：第 1 方 ${first} 分，第 2 方 ${second} 分。`,
  rateFell: (rate) => `換算率 ${rate}`,
  starAgainstCross: "看米字形對戰十字形",
  alone: "單人遊戲",
  choosePlayers: "對手與規則",
  newMatch: "新的對戰",
  nextRound: "下一回合",
  round: (number) => `第 ${number} 回合`,
  ruleGist: "十字形是魔法氣泡本來的規則；米字形是三顆連線，斜線也算。",
  offset: "抵銷",
  allClear: "全消！",
  winner: "獲勝",
  draw: "平手",
  won: (name, isMatch) => `${name}贏得${isMatch ? "比賽" : "這一回合"}`,
  rounds: (first, second) => `比數 ${first} 比 ${second}。`,
  roundsWon: (wins) => `已贏 ${wins} 回合`,
  tray: (nuisance) => `${nuisance} 顆干擾氣泡等待落下`,
  attack: (name, links, sent, offset, isAllClear) =>
    `${name}：${[`${links} 連鎖`, offset > 0 && `抵銷 ${offset} 顆`, sent > 0 && `送出 ${sent} 顆`, isAllClear && "全消"].filter(Boolean).join("，")}。`,
  ownWell: "第一個遊戲區。方向鍵移動，X 旋轉，它左邊的鍵反向旋轉，空白鍵落下，P 暫停。",
  otherWell: (name) => `對手的遊戲區：${name}`,
  notTwoOf: (key, choices) => `${key} 必須是 ${choices.join("、")} 之中的兩個，以逗號分隔。`,
} satisfies typeof english;
