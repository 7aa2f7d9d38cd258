// Small screens hold what must be seen together.
import init, { Versus } from "gemfall";
import { expect, LANGUAGES, PHONE, test } from "./visitor.mjs";

await init();
const lost = new Versus({ seed: 3 });
for (; lost.state.winner === null; lost.tick()) lost.input(0, "drop");

const SCREENS = ["320×568", "375×553", "568×320", "680×480", "740×360", "844×390"];
const VIEWS = {
  "seed=5": "#board, .rules, nav, .language, .guide button",
  "seed=5&clear=off": "#board, .rules, .actions",
  "seed=5&tool=explain&cell=2,3&probe=5": "#board, .rules, .transport, .sentences p",
  "board=puyop.com/s/M2sK1jB1jB9jB": "#board, .rules, .chain-bar button",
  "game=puyo&seed=3": "#board, .rules, #pad button, .hud, .actions button, .status",
  "game=versus&seed=3": ".versus canvas, .nuisance, .standing, #pad button, .actions button, .status",
  [`game=versus&wins=0,1&played=${lost.record()}`]: ".cover h2, .cover button",
  "level=summit": "#board, .rules, .level-lesson, .level-bar, .actions",
  "level=cellar&tool=paint": "#board, .rules, .tools, .palette, .actions",
  "puzzle=long": "#board, .rules, .goal, .queue, .actions, #pad",
  "puzzle=ahead": "#board, .rules, .goal, .actions",
};

/** Controls whose words run out of their box, and pairs of parts that lie on each other. */
function flaws(selector) {
  for (const animation of document.querySelector(".result")?.getAnimations() ?? []) animation.finish();
  const spills = [...document.querySelectorAll("button, .rules label, .legend ul, .hud dl")].filter((one) => {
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
  const overflowing = [...document.querySelectorAll(".cover")].filter((one) => one.scrollWidth > one.clientWidth);
  const tiny = [...document.querySelectorAll(".probe text")].filter((text) => text.getScreenCTM().a * 26 < 11);
  return [...spills, ...hidden, ...overflowing, ...tiny].map((one) => one.className || one.textContent);
}

for (const screen of SCREENS) {
  const [width, height] = screen.split("×").map(Number);
  test.describe(`at ${screen}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the board and its buttons are in view, no label spills, and probe numbers can be read", async ({
      visitor,
      page,
    }) => {
      await visitor.openStopped("");
      for (const [hash, parts] of Object.entries(VIEWS)) {
        for (const lang of LANGUAGES) {
          await visitor.follow(`${hash}&lang=${lang}`);
          expect.soft(await page.evaluate(flaws, parts), `${hash}, ${lang}`).toEqual([]);
          expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        }
      }
    });
  });
}
