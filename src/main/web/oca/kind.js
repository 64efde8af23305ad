/** @import { Oca } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { CommandLine, isAboutCommand } from "./command-line.js";
import { HouseRules, rulesOf } from "./house-rules.js";
import { Legend } from "./legend.js";
import { Tile } from "./pictures.js";
import { Play } from "./play.js";
import { frames, rewind, tell } from "./playback.js";
import { Picture, useAnalysis } from "./replay.js";
import { START } from "./squares.js";

const SAMPLE = ["bridge", "inn", "goose", "well", "maze"];

/** @type {Kind<Oca>} */
export const oca = {
  name: "oca",
  modes: ["local", "online"],
  usual: { rules: { preset: "spanish" } },
  choices: false,
  Art: () => html`<div class="spilt">${SAMPLE.map((name) => html`<${Tile} name=${name} />`)}</div>`,
  HouseRules,
  rulesOf,
  RuleSheet: Legend,
  Waiting: ({ table }) => html`
    ${table.game.access === "open" && html`<${CommandLine} table=${table} />`}
    <${Legend} rules=${table.game.rules} open />
  `,
  Play,
  Picture,
  useAnalysis,
  standing: ({ position }) => (position === START ? t.oca.start : t.oca.square(position)),
  showsItself: isAboutCommand,
  rewind,
  frames,
  tell,
};
