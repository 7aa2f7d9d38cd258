// The game's own sprites, as SVG.
const LEAF = '<path d="M20 11q1-8 9-7-1 7-9 7" fill="#3f7d2b"/>';

const FRUIT = {
  R: `<path d="M20 12C4 4 2 30 15 35q5 1 10 0C38 30 36 4 20 12" fill="#d8322f"/>${LEAF}`,
  G: `<path d="M20 8c-6 0-4 8-9 14-4 8 3 14 9 14s13-6 9-14c-5-6-3-14-9-14" fill="#6fae2c"/>${LEAF}`,
  B: '<g fill="#4553b8" stroke="#c9d0ff"><circle cx="20" cy="13" r="8"/><circle cx="12" cy="26" r="8"/><circle cx="28" cy="26" r="8"/></g>',
  Y: '<path d="M28 4c2 18-8 24-24 24 12 14 42 4 27-24z" fill="#f7cf26" stroke="#a5820b"/>',
  O: `<path d="M10 13q10-8 20 0L21 38h-2z" fill="#f07f1a"/>${LEAF}`,
  P: `<ellipse cx="20" cy="23" rx="12" ry="14" fill="#7b3fa0"/><path d="M20 11q-6 12 0 25" fill="none" stroke="#55246f"/>${LEAF}`,
  C: '<path d="M4 16h32a16 16 0 01-32 0" fill="#8fe3d6" stroke="#1d7d70" stroke-width="3"/>',
  W: '<path d="M16 20h8l2 15H14zM5 21a15 15 0 0130 0z" fill="#fffaf0" stroke="#9a8f78"/>',
};

/** By name. Any other block is a sack with its sign. */
const BLOCKS = {
  hedgehog:
    '<path d="M3 30l3-7-3-4 6-2-1-6 6 2 3-6 4 5 6-3 1 6 5 2-2 13z" fill="#5d3d19"/><path d="M25 19q7 2 14 9l-14 4z" fill="#e6c79a"/><circle cx="30" cy="25" r="1.5"/><circle cx="38" cy="28" r="1.8"/>',
  acorn:
    '<path d="M10 17c0 12 5 17 10 20 5-3 10-8 10-20z" fill="#c8873a"/><path d="M7 18c0-13 26-13 26 0zM19 3h3v7h-3z" fill="#5d3d19"/>',
  moss: '<path d="M4 34C-2 24 5 18 9 19 6 6 20 2 23 11c9-6 17 4 11 10 7 3 5 13 0 14z" fill="#3d6b2a" stroke="#274a19" stroke-width="2" stroke-dasharray="2 3"/>',
};

const label = (text, x, y, fill) =>
  `<circle cx="${x}" cy="${y}" r="7.5" fill="${fill}"/><text x="${x}" y="${y + 4}" text-anchor="middle" font-size="11" fill="#fff">${text}</text>`;

const sack = (sign) =>
  `<path d="M14 5h12l-3 7c14 8 14 24-3 24S3 20 17 12z" fill="#b39b6d" stroke="#5d3d19"/>${label(sign, 20, 24, "#5d3d19")}`;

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

export function spriteOf({ color, kind, name, sign = "@", left = 1, fuse }) {
  const body = FRUIT[color] ?? (kind === "prism" ? "" : Object.hasOwn(BLOCKS, name) ? BLOCKS[name] : sack(sign));
  const counts =
    (left > 1 ? label(left, 32, 32, "#33401f") : "") + (fuse === undefined ? "" : label(fuse, 32, 8, "#b01020"));
  return `<svg viewBox="0 0 40 40" aria-hidden="true">${body}${TRIMMINGS[kind] ?? ""}${counts}</svg>`;
}

export const NAMES = {
  R: "Apples",
  G: "Pears",
  B: "Berries",
  Y: "Bananas",
  P: "Plums",
  O: "Carrots",
  C: "Melons",
  W: "Mushrooms",
  jelly: "Mud",
  ice: "Frost",
  crates: "Fences",
  score: "Points",
};
