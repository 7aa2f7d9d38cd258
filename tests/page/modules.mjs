// What the tests of the page take from `www/`, bundled as one module.
import "../../www/package/dispose";
import * as compareActions from "../../www/modes/compare/actions";
import * as compareExamples from "../../www/modes/compare/examples";
import * as compareCheck from "../../www/modes/compare/explain/moment";
import * as compareGuide from "../../www/modes/compare/guide";
import * as comparePosition from "../../www/modes/compare/position";
import * as compareStatistics from "../../www/modes/compare/statistics";
import * as compareStatus from "../../www/modes/compare/status";
import * as compareText from "../../www/modes/compare/text";
import * as fallingActions from "../../www/modes/falling/actions";
import * as fallingState from "../../www/modes/falling/state";
import * as fallingView from "../../www/modes/falling/view";
import * as levelsActions from "../../www/modes/levels/actions";
import * as levelsCourse from "../../www/modes/levels/course";
import * as levelsBrushes from "../../www/modes/levels/designer/brushes";
import * as levelsDraft from "../../www/modes/levels/designer/draft";
import * as levelsKinds from "../../www/modes/levels/designer/kinds";
import * as levelsStatus from "../../www/modes/levels/status";
import * as puzzlesActions from "../../www/modes/puzzles/actions";
import * as puzzlesBranches from "../../www/modes/puzzles/branches";
import * as puzzlesCourse from "../../www/modes/puzzles/course";
import * as puzzlesJobs from "../../www/modes/puzzles/jobs";
import * as puzzlesMaker from "../../www/modes/puzzles/maker/edits";
import * as puzzlesFinder from "../../www/modes/puzzles/maker/finder";
import * as puzzlesStatus from "../../www/modes/puzzles/status";
import * as versusActions from "../../www/modes/versus/actions";
import * as versusState from "../../www/modes/versus/state";
import * as versusStatus from "../../www/modes/versus/status";

export { loadFull, useDelivery } from "../../www/app/engine";
export { quietly } from "../../www/app/mode";
export { speedSetting } from "../../www/app/preferences";
export { Shell } from "../../www/app/shell";
export { storage } from "../../www/app/storage";
export { runTask } from "../../www/app/tasks";
export * as full from "../../www/full";
export { ROUTES } from "../../www/main";
export { nextSpeed } from "../../www/ui/replay";

export const compare = {
  ...compareActions,
  ...comparePosition,
  ...compareStatus,
  ...compareGuide,
  ...compareCheck,
  ...compareExamples,
  ...compareText,
  ...compareStatistics,
};
export const falling = { ...fallingActions, ...fallingState, ...fallingView };
export const levels = {
  ...levelsActions,
  ...levelsStatus,
  ...levelsCourse,
  ...levelsBrushes,
  ...levelsDraft,
  ...levelsKinds,
};
export const puzzles = {
  ...puzzlesActions,
  ...puzzlesStatus,
  ...puzzlesJobs,
  ...puzzlesMaker,
  ...puzzlesFinder,
  ...puzzlesBranches,
  ...puzzlesCourse,
};
export const versus = { ...versusActions, ...versusState, ...versusStatus };

export const catalogue = (language, name) => require(`../../www/i18n/${language}/${name}.ts`).default;
