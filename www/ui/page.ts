// The page around a view: its header, its notices, and what the whole window does.
import { render } from "lit-html";
import { loadEngine } from "../app/engine";
import type { Outcome } from "../app/mode";
import { isSoundOn, speedSetting } from "../app/preferences";
import { Router } from "../app/router";
import { languageIn, type Notice, type Route, Shell } from "../app/shell";
import { type Message, messageOf, type Words } from "../i18n";
import { LANGUAGES } from "../i18n/languages";
import { button, html, icon, type Markup, select, targetOf } from "./controls";
import { GameView, type Host, type ViewedMode } from "./game-view";
import { clickUnderSecondFinger, ignoreStraySecondClicks } from "./touch";

const GOOD_NEWS_TIME = 4000;
const TEXT_FIELDS = "textarea, [type=text], [type=number]";

const LOGO = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <path fill="#307cff" d="M6 3h12l5 7-11 12L1 10z"/><path fill="#7db6ff" d="M6 3h6L8 10H1zM8 10h8l-4 12z"/>
  <path fill="#c4e2ff" d="M12 3l4 7H8z"/><path fill="#1c46c0" d="M16 10h7L12 22z"/>
</svg>`;

function header(shell: Shell, words: Words): Markup {
  const { session, isLoading, routes } = shell;
  const name = session?.mode.name;
  const pressed = routes.find((route) => route.name === name)?.under ?? name;
  const tab = (route: Route): Markup =>
    !route.under && button(words.views[route.name], () => shell.go(route), { isPressed: route.name === pressed });
  const languages = select(words.language, Object.entries(LANGUAGES), words.tag, (tag) => shell.chooseLanguage(tag));
  return html`<header class="in-${pressed}">
    <h1>${LOGO}<span>Gemfall</span></h1>
    <p class="tagline">${name && words[name].tagline}</p>
    <nav>${routes.map(tab)}</nav>
    ${(session || !isLoading) && html`<label class="language">${icon("language")}${languages}</label>`}
  </header>`;
}

function notice({ message, kind, action, text }: Notice, words: Words, dismiss: () => void): Markup {
  const act = (): void => {
    dismiss();
    action?.[1]();
  };
  return html`<div class="notice ${kind}">
    <p role="alert">${message(words)}</p>
    ${action && button(action[0](words), act)}${button(words.dismiss, dismiss, { icon: "close" })}
    ${text && html`<textarea readonly aria-label=${message(words)} .value=${text} @focus=${(event: Event) => targetOf(event).select()}></textarea>`}
  </div>`;
}

function followWindow(shell: Shell, redraw: () => void, paste: (text: string) => void): void {
  const isTyping = ({ target }: Event): boolean => (target as Element).matches?.(TEXT_FIELDS);
  const pause = (): void => shell.session?.pause();
  for (const type of ["blur", "pagehide"]) addEventListener(type, pause);
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  for (const type of ["storage", "pageshow"]) {
    addEventListener(type, () => {
      shell.session?.catchUp();
      // Another tab may have changed a setting, a best score or the recent games.
      redraw();
    });
  }
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping(event) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    shell.session?.step(key === "z" && !event.shiftKey ? "undo" : "redo")?.();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text?.trim() && !isTyping(event)) paste(text);
  });
  clickUnderSecondFinger();
  ignoreStraySecondClicks();
}

/** Rejects only if there are no words to say what went wrong. */
export async function startPage(root: HTMLElement, routes: [Route, ...Route[]]): Promise<void> {
  const router = new Router();
  const shell = new Shell(routes, router, changed);
  let view: GameView<unknown> | undefined;
  let audio: AudioContext | undefined;

  /** The place to paste may be far below the game that it opens. */
  async function paste(text: string): Promise<void> {
    const before = shell.session?.game;
    await shell.paste(text);
    if (shell.session?.game === before) return;
    view?.reveal();
    view?.focusBoard();
  }

  async function copy(text: string, done: Message = (words) => words.copied): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      shell.notify({ message: done, kind: "good" });
      setTimeout((shown) => shell.notice === shown && shell.notify(undefined), GOOD_NEWS_TIME, shell.notice);
    } catch {
      shell.notify({ message: (words) => words.notCopied, kind: "bad", text });
    }
  }

  const host: Host = {
    words: () => shell.translator.words,
    speed: () => 2 ** speedSetting(),
    open: (pairs) => shell.arrive({ pairs }, true),
    go: (name) => shell.go(routes.find((route) => route.name === name) ?? routes[0]),
    paste,
    copy,
    load: (parts) => shell.load(parts, () => {}),
    addressOf: (pairs) => shell.addressOf(pairs),
  };

  function changed(outcome?: Outcome<unknown>): void {
    const { session, isLoading, translator } = shell;
    const { words } = translator;
    // The view that is being left stays until the next has loaded.
    if (session !== view?.session) {
      view?.destroy();
      view = session && new GameView(document.createElement("div"), session.mode as ViewedMode<unknown>, session, host);
      scrollTo(0, 0);
    }
    document.documentElement.lang = words.tag;
    const page = html`${header(shell, words)}
      <main>
        ${view?.root}${isLoading && html`<p class="loading">${words.loading}</p>`}
        ${shell.notice && notice(shell.notice, words, () => shell.notify(undefined))}
      </main>`;
    render(page, root);
    if (outcome) view?.update(outcome);
    else view?.render();
    // Not even an audio context is made until sound is asked for.
    if (!outcome?.sound || !isSoundOn()) return;
    audio ??= new AudioContext();
    outcome.sound(audio);
  }

  const engine = Promise.allSettled([loadEngine()]);
  await shell.translator.use(languageIn(router.entry.pairs), routes[0].name);
  const [loaded] = await engine;
  root.replaceChildren();
  if (loaded.status === "rejected") {
    const { words } = shell.translator;
    const action: Notice["action"] = [() => words.tryAgain, () => location.reload()];
    const failure = notice({ message: messageOf(loaded.reason), kind: "bad", action }, words, () => {});
    render(html`<main>${failure}</main>`, root);
    return;
  }
  followWindow(shell, changed, paste);
  router.onArrival((entry) => shell.arrive(entry));
  await shell.arrive(router.firstEntry);
}
