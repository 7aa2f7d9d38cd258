import type english from "../en/startup";

export default {
  fromDisk: "Gemfall 無法啟動：直接從磁碟開啟的網頁不能載入其他部分。請用伺服器提供這個資料夾，或開啟 gemfall.html。",
  missing: "Gemfall 無法啟動：程式沒有載入。請重新整理網頁再試一次。",
} satisfies typeof english;
