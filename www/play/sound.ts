// Small synthesized sounds. Nothing is made, not even an audio context, until they are asked for.

/** Semitones of a pentatonic scale, so that any chain is in tune. */
const SCALE = [0, 2, 4, 7, 9];

let context: AudioContext | undefined;
let isOn = false;

/** Gives whether sound is now on. */
export function toggleSound(): boolean {
  isOn = !isOn;
  context ??= new AudioContext();
  void context.resume();
  return isOn;
}

function tone(semitones: number, seconds: number, volume: number, delay = 0): void {
  if (!isOn || !context) return;
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  oscillator.connect(fade).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

export const sounds = {
  move: (): void => tone(-9, 0.04, 0.04),
  lock: (): void => tone(-21, 0.1, 0.2),
  link(chain: number): void {
    const step = Math.min(chain, 14) - 1;
    const pitch = 12 * Math.floor(step / SCALE.length) + (SCALE[step % SCALE.length] ?? 0);
    tone(pitch, 0.35, 0.15);
    tone(pitch + 7, 0.3, 0.08, 0.07);
  },
  over(): void {
    for (const [place, pitch] of [-5, -8, -12].entries()) tone(pitch, 0.4, 0.15, 0.18 * place);
  },
};
