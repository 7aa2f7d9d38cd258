// What belongs to this browser, and not to a link.
import { storage } from "./storage";

/** From -2 to 2: each is twice as fast as the one before. */
export function speedSetting(): number {
  const setting = Number(storage.get("speed"));
  return Math.abs(setting) <= 2 ? setting : 0;
}

export const setSpeed = (setting: number): boolean => storage.set("speed", String(setting));

export const isSoundOn = (): boolean => storage.get("sound") === "on";

export const setSound = (isOn: boolean): boolean => storage.set("sound", isOn ? "on" : "off");
