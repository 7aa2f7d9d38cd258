import { launchOptions } from "./launch.mjs";

export default {
  outputDir: "../../target/playwright",
  fullyParallel: true,
  // One more than our cores, as a test often waits for an animation.
  workers: 3,
  timeout: 90_000,
  // Generous, as no test is about speed.
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1280, height: 720 } },
  webServer: {
    command: "node ../../dist/serve.js --no-open --port 0",
    // Playwright puts the named group in the environment, as GEMFALL_URL.
    wait: { stdout: /(?<gemfall_url>http:\S+)/ },
  },
};
