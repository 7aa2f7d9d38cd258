// What is said when the page's own script does not load.
export default {
  fromDisk:
    "Gemfall cannot start: a page opened from disk may not load its parts. Serve this folder, or open gemfall.html.",
  missing: "Gemfall cannot start: its script did not load. Reload the page to try again.",
};
