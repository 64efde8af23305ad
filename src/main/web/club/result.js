/** @import { Schemas } from "../api/types.js" */
import { html } from "../ui/html.js";
import { dateOf, t } from "../words/index.js";

/** One game in a list of results, its winners in bold. @param {{ result: Schemas["ClubResult"] }} props */
export function Result({ result: { game, playedAt, players } }) {
  const scores = players.map(({ name, total, won }, seat) => {
    const score = html`<bdi>${name}</bdi>${total !== undefined && `\u00a0${total}`}`;
    return html`${seat > 0 && " · "}${won ? html`<b>${score}<span class="unseen"> (${t.records.winner})</span></b>` : score}`;
  });
  return html`
    <span class="grow">
      <span>${scores}</span>
      <small class="muted">${t[game === "oca" ? "oca" : "generala"].title} · ${dateOf(Date.parse(playedAt))}</small>
    </span>
  `;
}
