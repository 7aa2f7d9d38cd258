// Firefox through its own WebDriver BiDi, which needs no driver beside it.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const OFFLINE = {
  // No name resolves, here or at a proxy. The page is opened by its number.
  "network.proxy.type": 0,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

async function connect(address) {
  const socket = new WebSocket(address);
  const waiting = new Map();
  socket.addEventListener("message", ({ data }) => {
    const reply = JSON.parse(data);
    waiting.get(reply.id)?.(reply);
  });
  socket.addEventListener("close", () => {
    for (const answer of waiting.values()) answer({ error: "Firefox closed the connection" });
  });
  await once(socket, "open");
  return async (method, params) => {
    const id = waiting.size;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, error, message = "" } = await new Promise((answer) => waiting.set(id, answer));
    if (error) throw new Error(`${method}: ${error}. ${message}`);
    return result;
  };
}

export async function firefox(programs, path) {
  const prefs = Object.entries(OFFLINE).map(([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(programs.folder, "user.js"), prefs.join(""));
  const words = ["--headless", "--no-remote", "--profile", programs.folder, "--remote-debugging-port=0", "about:blank"];
  const address = await programs.start(path, words, { ready: /BiDi listening on (ws:\S+)\s/ });

  const send = await connect(`${address}/session`);
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 1280, height: 800 } });
  return {
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    act: (actions) => send("input.performActions", { context, actions }),
    async evaluate(code) {
      const call = { expression: `JSON.stringify(${code})`, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await send("script.evaluate", call);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
  };
}
