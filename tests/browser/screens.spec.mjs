// Small screens hold what must be seen together.
import { expect, PHONE, test } from "./visitor.mjs";

const SCREENS = ["320×568", "375×553", "568×320", "680×480", "740×360", "844×390"];
const VIEWS = {
  "seed=5": "#board, #rules, #actions",
  "seed=5&tool=explain&cell=2,3&probe=5": "#board, #rules, #transport, #telling p",
  "board=puyop.com/s/M2sK1jB1jB9jB": "#board, #rules, #link-back, #link-forward",
  "game=puyo&seed=3": "#board, #rules, #pad button, #hud button, #status",
  "level=vault": "#board, #rules, #level-bar, #level-actions",
  "puzzle=long": "#board, #rules, #puzzle-goal, #queue, #puzzle-actions, #puzzle-pad, #views",
  "puzzle=ahead": "#board, #rules, #puzzle-goal, #puzzle-actions",
};

/** Controls whose words run out of their box, and pairs of parts that lie on each other. */
function flaws(selector) {
  const spills = [...document.querySelectorAll("button, #rules label, #legend ul, #counts")].filter((one) => {
    const words = document.createRange();
    words.selectNodeContents(one);
    const [inner, outer] = [words.getBoundingClientRect(), one.getBoundingClientRect()];
    return one.checkVisibility() && (inner.left < outer.left - 0.5 || inner.right > outer.right + 0.5);
  });
  const hidden = [...document.querySelectorAll(selector)].filter((one) => {
    const { left, top, right, bottom } = one.getBoundingClientRect();
    const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return (
      one.checkVisibility() &&
      (isOutside || !one.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)))
    );
  });
  const tiny = [...document.querySelectorAll(".probe text")].filter((text) => text.getScreenCTM().a * 26 < 11);
  return [...spills, ...hidden, ...tiny].map((one) => one.id || one.textContent);
}

for (const screen of SCREENS) {
  const [width, height] = screen.split("×").map(Number);
  test.describe(`at ${screen}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the board and its buttons are in view, no label spills, and probe numbers can be read", async ({
      visitor,
      page,
    }) => {
      for (const [hash, parts] of Object.entries(VIEWS)) {
        for (const lang of ["en", "zh-Hant"]) {
          await visitor.open(`${hash}&lang=${lang}`);
          expect(await page.evaluate(flaws, parts), `${hash}, ${lang}`).toEqual([]);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        }
      }
    });
  });
}
