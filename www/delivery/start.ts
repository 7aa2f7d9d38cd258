// The site's one classic script, which can still speak when its modules do not load.
import type english from "../i18n/en/startup";
import { firstLanguage } from "../i18n/languages";

import(`./site-${BUILD}.js`)
  .then((site) => site.started)
  .catch((error: unknown) => {
    const language = firstLanguage(location.hash.match(/lang=([\w-]*)/)?.[1]);
    const words: typeof english = require(`../i18n/${language}/startup.ts`).default;
    const loading = document.querySelector(".loading");
    loading?.setAttribute("role", "alert");
    loading?.replaceChildren(location.protocol === "file:" ? words.fromDisk : words.missing);
    console.error(error);
  });
