// WebKitGTK, which has Safari's engine, through its WebDriver. It has no headless mode, so Xvfb is its screen.
import { once } from "node:events";
import { createServer } from "node:net";
import { Crash, eventually } from "./programs.mjs";

/** The driver cannot choose a port and say which. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit(programs, path) {
  const screen = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"];
  const display = await programs.start("Xvfb", screen, { ready: /^(\d+)\n/m });
  const port = await freePort();
  const { folder } = programs;
  const env = { DISPLAY: `:${display}`, GDK_BACKEND: "x11", XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder };
  await programs.start(path, ["--host=127.0.0.1", `--port=${port}`], { env });

  async function send(method, route, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}. ${value.message}`);
    return value;
  }

  await eventually(() => send("GET", "status"));
  // With no browser named, the driver starts the MiniBrowser that it was built with.
  const { sessionId } = await send("POST", "session", { capabilities: {} });
  // The browser would outlive its driver.
  programs.atEnd(() => send("DELETE", `session/${sessionId}`).catch((error) => console.error(error.message)));
  const post = (route, body = {}) =>
    send("POST", `session/${sessionId}/${route}`, body).catch(async (error) => {
      // The command that a crash cuts short gets a vague error, but a live page can still give its title.
      await send("GET", `session/${sessionId}/title`).catch(() => {
        throw new Crash(`WebKit crashed: ${error.message}`);
      });
      throw error;
    });
  return {
    open: (url) => post("url", { url }),
    reload: () => post("refresh"),
    act: (actions) => post("actions", { actions }),
    evaluate: (code) => post("execute/sync", { script: `return ${code}`, args: [] }),
  };
}
