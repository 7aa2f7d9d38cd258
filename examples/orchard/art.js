// The game's own sprites, as SVG.
const LEAF = '<path d="M20 11q1-8 9-7-1 7-9 7" fill="#3f7d2b"/>';

const FRUIT = {
  R: `<path d="M20 12C4 4 2 30 15 35q5 1 10 0C38 30 36 4 20 12" fill="#d8322f"/>${LEAF}`,
  G: `<path d="M20 8c-6 0-4 8-9 14-4 8 3 14 9 14s13-6 9-14c-5-6-3-14-9-14" fill="#6fae2c"/>${LEAF}`,
  B: '<g fill="#4553b8" stroke="#c9d0ff"><circle cx="20" cy="13" r="8"/><circle cx="12" cy="26" r="8"/><circle cx="28" cy="26" r="8"/></g>',
  Y: '<path d="M28 4c2 18-8 24-24 24 12 14 42 4 27-24z" fill="#f7cf26" stroke="#a5820b"/>',
  O: `<path d="M10 13q10-8 20 0L21 38h-2z" fill="#f07f1a"/>${LEAF}`,
};

const band = (turn) =>
  `<path d="M2 20h36M7 16l-5 4 5 4M33 16l5 4-5 4" transform="rotate(${turn} 20 20)" fill="none" stroke="#fff" stroke-width="3"/>`;

const TRIMMINGS = {
  row: band(0),
  diagonal: band(45),
  column: band(90),
  antidiagonal: band(135),
  bomb: '<circle cx="20" cy="20" r="17" fill="none" stroke="#33401f" stroke-width="4" stroke-dasharray="4 3"/>',
  prism:
    '<g stroke="#a5820b"><circle cx="20" cy="20" r="13" fill="none" stroke="#fff" stroke-width="11" stroke-dasharray="7 3.2"/><circle cx="20" cy="20" r="8" fill="gold"/></g>',
};

export const spriteOf = ({ color, kind }) =>
  `<svg viewBox="0 0 40 40" aria-hidden="true">${FRUIT[color] ?? ""}${TRIMMINGS[kind] ?? ""}</svg>`;

export const NAMES = { R: "Apples", jelly: "Mud" };
