import { tenths } from "../words/index.js";
import { html } from "./html.js";

/** What follows a figure that has a margin. @param {{ of?: number }} props */
export const Margin = ({ of }) => of !== undefined && html`${" "}<small class="muted">±${tenths(of)}</small>`;
