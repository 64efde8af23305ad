/** @import { Generala, Schemas } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { get } from "../api/request.js";
import { Counter } from "../table/counter.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { explain } from "../ui/notice.js";
import { signed, t } from "../words/index.js";
import { Move } from "./hint.js";

const COSTLIEST = 3;
const SLIGHTEST_COST = 0.05;

/** Luck against skill, and the decisions that cost most. @param {{ table: Table<Generala> }} props */
export function Review({ table: { game, path } }) {
  const words = t.generala;
  const { value, error } = useLoaded(path, () => get(`${path}/review`));
  /** @type {Schemas["PlayerReview"][]} */
  const players = value?.players ?? [];
  const widest = Math.max(1, ...players.flatMap(({ luck, skill }) => [Math.abs(luck), Math.abs(skill)]));

  /** @param {"luck" | "skill"} share @param {number} points */
  function bar(share, points) {
    const width = (50 * Math.abs(points)) / widest;
    const style = { width: `${width}%`, left: `${points < 0 ? 50 - width : 50}%` };
    return html`<span>${words[share]}</span><span class="axis"><i class=${share} style=${style} /></span><b>${signed(points)}</b>`;
  }

  const chart = players.map(
    ({ name, luck, skill }) => html`
      <div class="shares">
        <h3><${Counter} game=${game} name=${name} /><bdi class="name">${name}</bdi></h3>
        ${bar("luck", luck)}${bar("skill", skill)}
      </div>
    `,
  );
  const decisions = players
    .filter(({ name }) => !game.players.some((player) => player.name === name && player.bot))
    .flatMap(({ name, decisions }) => decisions.map((decision) => ({ name, ...decision })));
  const mistakes = decisions
    .filter(({ cost }) => cost >= SLIGHTEST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST)
    .map(
      ({ name, round, played, best, cost }) => html`
        <li>
          <span class="grow">
            <small class="muted">${words.inRound(name, round)}</small>
            <span><${Move} choice=${played} /></span>
            <span class="better">${words.better} <${Move} choice=${best} /></span>
          </span>
          <b>${signed(-cost)}</b>
        </li>
      `,
    );

  return html`
    <section class="review panel stack">
      <h2>${words.luckAndSkill}</h2>
      <p class="muted">${players[0] ? words.par(players[0].par) : error ? explain(error) : t.loading}</p>
      ${chart}
      ${
        decisions.length > 0 &&
        html`
        <h2>${words.costliest}</h2>
        ${mistakes.length > 0 ? html`<ol class="list">${mistakes}</ol>` : html`<p>${words.flawless}</p>`}
      `
      }
    </section>
  `;
}
