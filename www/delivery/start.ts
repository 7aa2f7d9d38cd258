// The site's one classic script, which can still speak when its modules do not load.
const WORDS = {
  en: {
    fromDisk:
      "Gemfall cannot start: a page opened from disk may not load its parts. Serve this folder, or open gemfall.html.",
    missing: "Gemfall cannot start: its script did not load. Reload the page to try again.",
  },
  zh: {
    fromDisk: "Gemfall 無法啟動：直接從磁碟開啟的網頁不能載入其他檔案。請用伺服器提供這個資料夾，或改開 gemfall.html。",
    missing: "Gemfall 無法啟動：程式沒有載入。請重新整理網頁再試一次。",
  },
};

import(`./main-${BUILD}.js`).catch((error: unknown) => {
  const words = WORDS[navigator.language.startsWith("zh") ? "zh" : "en"];
  const loading = document.getElementById("loading");
  loading?.setAttribute("role", "alert");
  loading?.replaceChildren(location.protocol === "file:" ? words.fromDisk : words.missing);
  console.error(error);
});
