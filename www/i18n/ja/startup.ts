import type english from "../en/startup";

export default {
  fromDisk:
    "Gemfallを起動できません。ディスクから直接開いたページは、必要なファイルを読み込めません。このフォルダーをサーバーで配信するか、gemfall.htmlを開いてください。",
  missing: "Gemfallを起動できません。スクリプトを読み込めませんでした。ページを再読み込みしてください。",
} satisfies typeof english;
