// Small synthesized sounds.
import { isSoundOn, setSound } from "../app/preferences";
import { button, type Markup } from "./controls";
import type { GameView } from "./game-view";

/** Semitones of a pentatonic scale, so that any chain is in tune. */
const SCALE = [0, 2, 4, 7, 9];

type Tone = [semitones: number, seconds: number, volume: number, delay?: number];

const sound =
  (...tones: Tone[]) =>
  (context: AudioContext): void => {
    void context.resume();
    for (const [semitones, seconds, volume, delay = 0] of tones) {
      const start = context.currentTime + delay;
      const oscillator = new OscillatorNode(context, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
      const fade = new GainNode(context);
      fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
      oscillator.connect(fade).connect(context.destination);
      oscillator.start(start);
      oscillator.stop(start + seconds);
    }
  };

export const sounds = {
  move: sound([-9, 0.04, 0.04]),
  lock: sound([-21, 0.1, 0.2]),
  over: sound([-5, 0.4, 0.15], [-8, 0.4, 0.15, 0.18], [-12, 0.4, 0.15, 0.36]),
  link(chain: number) {
    const step = Math.min(chain, 14) - 1;
    const pitch = 12 * Math.floor(step / SCALE.length) + (SCALE[step % SCALE.length] ?? 0);
    return sound([pitch, 0.35, 0.15], [pitch + 7, 0.3, 0.08, 0.07]);
  },
};

export function soundButton<State>(view: GameView<State>, name: string): Markup {
  const toggle = view.sending((state) => {
    setSound(!isSoundOn());
    return { state: { ...state }, sound: sounds.move, isQuiet: true };
  });
  return button(name, toggle, { icon: isSoundOn() ? "soundOn" : "soundOff", isPressed: isSoundOn() });
}
