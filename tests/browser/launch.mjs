/** The Chromium that `cargo xtask` found, kept off the network. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    // With no graphics card, emulating one is slower than drawing without.
    "--disable-gpu",
  ],
};
