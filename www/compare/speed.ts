// How fast animations play. It belongs to this browser, and not to a link.
import { browser } from "../storage";

/** From -2 to 2: each is twice as fast as the one before. */
export function speedSetting(): number {
  const setting = Number(browser.get("speed"));
  return Math.abs(setting) <= 2 ? setting : 0;
}

export const setSpeed = (setting: number): void => browser.set("speed", String(setting));

export const speed = (): number => 2 ** speedSetting();
