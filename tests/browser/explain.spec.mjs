import { Board } from "gemfall";
import { expect, test } from "./visitor.mjs";

const TEXT = "GRBYG/YRRBY/BGRYG/GBYYB/RGBPG";
const SIGNS = { same: "✓", different: "≠", seen: "↺" };

test.use({ reducedMotion: "reduce" });

const shownProbes = (scope) =>
  scope.locator(".probe").evaluateAll((all) => all.map((probe) => `${probe.dataset.cell} ${probe.textContent}`));
const asShown = (probes) => probes.map(({ cell, result }, index) => `${cell} ${index + 1}${SIGNS[result]}`);

async function explain(visitor, hash, cell) {
  await visitor.open(hash);
  await visitor.rule("Explain").check();
  await visitor.click(cell);
}

for (const [rule, cell] of [
  ["star", [1, 1]],
  ["line:2", [1, 2]],
  ["cross", [1, 1]],
  ["cross", [3, 3]],
]) {
  test(`each step of ${rule} at ${cell} shows the engine's probes`, async ({ visitor, page }) => {
    const { probes, removable, spared } = Board.parse(TEXT).explain(rule, ...cell);
    const overlay = page.locator("#grid .overlay");
    await explain(visitor, `board=${TEXT}&rule=${rule}`, cell);
    for (const [index, probe] of probes.entries()) {
      await visitor.button("Forward").click();
      expect(await shownProbes(overlay)).toEqual(asShown(probes.slice(0, index + 1)));
      await expect(page.locator("[data-fact=count]")).toContainText(`${probe.count} /`);
      await expect(page.locator(".code [aria-current]")).toContainText(probe.result === "same" ? "+= 1" : probe.result);
    }
    await visitor.button("Forward").click();
    await expect(page.locator(".verdict")).toContainText(`${removable ? "Removed" : "Stays"} · ${probes.length} probe`);
    expect(await overlay.locator(".spared").evaluateAll((all) => all.map((one) => one.dataset.cell))).toEqual(
      spared.map(String),
    );
    await visitor.button("Back").click();
    await visitor.button("Back").click();
    expect(await shownProbes(overlay)).toEqual(asShown(probes.slice(0, -1)));
  });
}

test("star tells its direction, and cross its work list", async ({ visitor, page }) => {
  await explain(visitor, `board=${TEXT}&rule=star`, [1, 1]);
  await page.getByRole("slider").fill("3");
  await expect(visitor.status).toContainText("Only 2 in the vertical line, so try the horizontal.");
  await expect(page.locator(".directions [aria-current]")).toContainText("B");

  await visitor.rule("Cross").check();
  await page.getByRole("slider").fill("5");
  await expect(visitor.status).toHaveText(
    "Take gem #1 off the list. The cell below was seen before, so it is not counted again.",
  );
  for (const [fact, gems] of Object.entries({ taken: ["#1"], list: ["#4"], seen: ["X", "#1", "#4"] })) {
    await expect(page.locator(`[data-fact=${fact}] .chip`)).toHaveText(gems);
  }
});

test("with Both, the checks play side by side to their verdicts", async ({ visitor, page }) => {
  await page.clock.install();
  await explain(visitor, `board=${TEXT}`, [1, 1]);
  await page.locator("#autoplay").click();
  await page.clock.runFor(30_000);
  for (const rule of ["star", "cross"]) {
    const { probes } = Board.parse(TEXT).explain(rule, 1, 1);
    expect(await shownProbes(page.locator(`.lane[data-rule=${rule}]`))).toEqual(asShown(probes));
  }
  await expect(visitor.status).toHaveText(/^Star keeps it, after \d+ probes. Cross removes it, after \d+ probes.$/);
  await expect(page.locator("#autoplay")).toHaveText("Run");
});

test("forgetting removes a pair in the lesson, and nowhere else", async ({ visitor, page }) => {
  await explain(visitor, "board=RR/GB&rule=cross", [0, 0]);
  await page.getByLabel("Forget which cells were seen").check();
  await page.getByRole("slider").press("End");
  await expect(page.locator(".verdict")).toContainText("Removed");
  await expect(visitor.status).toContainText("counted twice");
  await visitor.rule("Swap").check();
  await expect(visitor.status).toContainText("0 legal swaps");
  await expect(visitor.button("Step")).toBeDisabled();
});

test("it says when something floats, and a rule's own controls alone are enabled", async ({ visitor, page }) => {
  await visitor.open("board=RR/../RR&rule=puyo&tool=explain&cell=2,0");
  await expect(visitor.status).toContainText("Something is floating");
  await visitor.rule("Star").check();
  await expect(page.locator("#forget")).toBeDisabled();
});
