import { Board } from "gemfall";
import { expect, test } from "./visitor.mjs";

const TEXT = "GRBYG/YRRBY/BGRYG/GBYYB/RGBPG";
const SIGNS = { same: "✓", different: "≠", seen: "↺" };

test.use({ reducedMotion: "reduce" });

const shownProbes = (scope) =>
  scope.locator(".probe").evaluateAll((all) => all.map((probe) => `${probe.dataset.cell} ${probe.textContent}`));
const asShown = (probes) => probes.map(({ cell, result }, index) => `${cell} ${index + 1}${SIGNS[result]}`);

test("each step of a check shows the engine's probes, its count and its line of code", async ({ visitor, page }) => {
  const overlay = page.locator("#board + svg");
  await visitor.open("tool=explain");
  for (const [rule, cell] of [
    ["star", [1, 1]],
    ["line:2", [1, 2]],
    ["cross", [1, 1]],
    ["cross", [3, 3]],
  ]) {
    const { probes, removable, spared } = Board.parse(TEXT).explain(rule, ...cell);
    await visitor.follow(`board=${TEXT}&rule=${rule}&tool=explain`);
    await visitor.click(cell);
    for (const [index, probe] of probes.entries()) {
      await visitor.button("Forward").click();
      expect(await shownProbes(overlay)).toEqual(asShown(probes.slice(0, index + 1)));
      await expect(page.locator(".state dd").first()).toContainText(`${probe.count} /`);
      await expect(page.locator(".code [aria-current=true]")).toContainText(
        probe.result === "same" ? "+= 1" : probe.result,
      );
    }
    await visitor.button("Forward").click();
    await expect(page.locator(".verdict")).toContainText(`${removable ? "Removed" : "Stays"} · ${probes.length} probe`);
    expect(await overlay.locator(".spared").evaluateAll((all) => all.map((one) => one.dataset.cell))).toEqual(
      spared.map(String),
    );
    await visitor.button("Back").click();
    await visitor.button("Back").click();
    expect(await shownProbes(overlay)).toEqual(asShown(probes.slice(0, -1)));
  }
});

test("star shows its direction, cross its work list, and only cross can forget", async ({ visitor, page }) => {
  await visitor.open(`board=${TEXT}&rule=star&tool=explain&cell=1,1`);
  await page.getByRole("slider").fill("3");
  await expect(page.locator(".directions [aria-current=true]")).toContainText("B");
  await expect(page.getByLabel("Forget which cells")).toBeDisabled();
  await visitor.rule("Cross").check();
  await page.getByRole("slider").fill("5");
  await expect(page.locator(".state dd:not(:first-of-type)")).toHaveText(["#1", "#4", "X#1#4"]);
  await page.getByLabel("Forget which cells").check();
  await expect(page.locator(".code del")).toContainText("seen?");
});

test("with Both, the checks play side by side to their verdicts", async ({ visitor, page }) => {
  await page.clock.install();
  await visitor.open(`board=${TEXT}&tool=explain&cell=1,1`);
  await visitor.button("Run").click();
  await page.clock.runFor(30_000);
  for (const rule of ["star", "cross"]) {
    const { probes } = Board.parse(TEXT).explain(rule, 1, 1);
    expect(await shownProbes(page.locator(`.lesson[data-rule=${rule}]`))).toEqual(asShown(probes));
  }
  await expect(visitor.status).toHaveText(/^Star keeps it, after \d+ probes. Cross removes it, after \d+ probes.$/);
  await expect(visitor.button("Run")).toBeVisible();
});
