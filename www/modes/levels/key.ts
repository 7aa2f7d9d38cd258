// The fold that explains the specials under the chosen rule, and whatever else is in this level.
import { type LevelFile, levelFacts } from "#full";
import type { Words } from "../../i18n";
import { html, type Markup } from "../../ui/controls";
import { blockPicture, pictureOf } from "./pictures";
import type { State } from "./state";
import { blockName } from "./status";

const entry = (picture: Markup, [name, gist]: [string, string]): Markup =>
  html`<div><dt>${picture}${name}</dt><dd class="note">${gist}</dd></div>`;

export function key({ file, game }: State, words: Words): Markup {
  const [level, { recipes }, { levels }] = [JSON.parse(file) as LevelFile, levelFacts(game), words];
  const has = (subject: keyof typeof levels.key): boolean =>
    subject in level ||
    level.layout.join().includes(subject) ||
    (subject === "fuses" && level.sources?.some(({ gives }) => gives === "fuse") === true);
  const specials = levels.specials(recipes);
  const { kinds = {} } = level;
  return html`<dl class="panel level-key">
    ${Object.entries(kinds).map(([sign, kind]) => entry(blockPicture(kinds, sign), [blockName(kind.name, words), levels.traits(kind)]))}
    ${(Object.keys(levels.key) as (keyof typeof levels.key)[]).filter(has).map((subject) => entry(pictureOf(subject, "W"), levels.key[subject]))}
    ${entry(pictureOf("row", "B"), specials.stripe)}${entry(pictureOf("bomb", "R"), specials.bomb)}${entry(pictureOf("*"), specials.prism)}
    ${levels.combos(recipes).map(([pair, gist]) => html`<div class="combo"><dt>${pair}</dt><dd class="note">${gist}</dd></div>`)}
  </dl>`;
}
