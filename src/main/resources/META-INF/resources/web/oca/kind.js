/** @import { Oca } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
import { html } from "../ui/html.js";
import { HouseRules } from "./house-rules.js";
import { Picture } from "./pictures.js";
import { Play } from "./play.js";
import { frames, rewind, tell } from "./playback.js";

const SAMPLE = ["bridge", "inn", "goose", "well", "maze"];

/** @type {Kind<Oca>} */
export const oca = {
  name: "oca",
  modes: ["local", "online"],
  usual: { rules: { preset: "spanish" } },
  levels: false,
  Art: () =>
    html`<div class="spilt">${SAMPLE.map((name) => html`<span class="tile ${name}"><${Picture} name=${name} /></span>`)}</div>`,
  HouseRules,
  Play,
  rewind,
  frames,
  tell,
};
