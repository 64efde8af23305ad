/** @import { Generala } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
import { Die } from "../ui/die.js";
import { html } from "../ui/html.js";
import { HouseRules } from "./house-rules.js";
import { Play } from "./play.js";
import { frames, rewind, tell } from "./playback.js";

/** @type {Kind<Generala>} */
export const generala = {
  name: "generala",
  modes: ["local", "online", "pad"],
  usual: { rules: { preset: "standard" }, dicePolicy: "server" },
  levels: true,
  Art: () => html`<div class="spilt">${[5, 1, 5, 3, 5].map((face) => html`<${Die} face=${face} />`)}</div>`,
  HouseRules,
  Play,
  rewind,
  frames,
  tell,
};
