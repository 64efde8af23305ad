/** @import { Generala } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
import { Die } from "../ui/die.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { HouseRules, rulesOf } from "./house-rules.js";
import { Play } from "./play.js";
import { frames, rewind, tell } from "./playback.js";
import { Picture, useAnalysis } from "./replay.js";
import { RuleSheet } from "./rule-sheet.js";

/** @type {Kind<Generala>} */
export const generala = {
  name: "generala",
  modes: ["local", "online", "pad"],
  usual: { rules: { preset: "standard" }, dicePolicy: "server" },
  choices: true,
  Art: () => html`<div class="spilt">${[5, 1, 5, 3, 5].map((face) => html`<${Die} face=${face} />`)}</div>`,
  HouseRules,
  rulesOf,
  RuleSheet,
  Waiting: ({ table }) => html`<${RuleSheet} rules=${table.game.rules} open />`,
  Play,
  Picture,
  useAnalysis,
  standing: (player) => t.generala.inPoints(player.total),
  rewind,
  frames,
  tell,
};
