// The ways from the comparison to Puyo: its empty field, and practice on the one shown.
import { freshSeed, Position } from "#core";
import { button, element, onClicks, write } from "../dom";
import { trimmed } from "../paint/draft";
import { factsOf } from "../table/position";
import { moved } from "../table/state";
import type { Frame } from "../view";
import type { Panel } from "./panel";

const [WIDTH, HEIGHT] = [6, 13];

export const puyoPanel =
  (frame: Frame): Panel =>
  ({ table }) => {
    const linkShown = (): string | undefined => (trimmed?.position === table.state.position ? trimmed.text : undefined);
    onClicks({
      "puyo-field"() {
        const { position } = Position.open(`board=${Array(HEIGHT).fill(".".repeat(WIDTH)).join("/")}&rule=puyo`);
        table.act((state) => moved(state, position, { tool: "paint", cell: undefined }));
        element("rules").scrollIntoView({ block: "nearest" });
      },
      practise() {
        table.act((state) => state);
        const [link, board] = [linkShown(), encodeURIComponent(factsOf(table.state.position).text)];
        frame.go("puzzles", link ? `puzzle=${encodeURIComponent(link)}` : `board=${board}&deal=${freshSeed()}`);
      },
    });
    return ({ position }, words) => {
      const { width, height, switch: rules } = factsOf(position);
      button("practise").hidden = rules.choice !== "puyo" || width !== WIDTH || height > HEIGHT;
      write(button("practise"), linkShown() ? words.playPuzzle : words.practise);
    };
  };
