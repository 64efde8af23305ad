/** @import { Generala, Schemas } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { get } from "../api/request.js";
import { Counter } from "../table/counter.js";
import { isComputer } from "../table/log.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Failure } from "../ui/notice.js";
import { signed, t, tenths } from "../words/index.js";
import { Move } from "./hint.js";

const COSTLIEST = 3;
export const SLIGHTEST_COST = 0.05;

/** @param {number} points */
const rounded = (points) => Math.round(10 * points) / 10;

/** Only what a player chose themself is their skill. @param {Schemas["Decision"]} decision */
const shareOf = ({ byClock, by }) => (byClock ? "clock" : by ? "organiser" : "skill");

/**
 * What took a player from par to their total, to a tenth. Luck takes up the rounding, so that the figures add up as
 * shown. A share is left out where there was nothing of its kind.
 *
 * @param {Schemas["PlayerReview"]} player
 */
function sharesOf({ total, par, unplayed, complete, decisions }) {
  /** @param {ReturnType<typeof shareOf>} share */
  function lost(share) {
    const costs = decisions.filter((decision) => shareOf(decision) === share).map(({ cost }) => cost);
    return costs.length > 0 ? rounded(-costs.reduce((sum, cost) => sum + cost)) : undefined;
  }
  const others = {
    skill: lost("skill"),
    clock: lost("clock"),
    organiser: lost("organiser"),
    unplayed: complete ? undefined : rounded(unplayed),
  };
  const luck = Object.values(others).reduce(
    (/** @type {number} */ rest, share = 0) => rest - share,
    total - rounded(par),
  );
  return { luck, ...others };
}

/** Luck against skill, and the decisions that cost most. @param {{ table: Table<Generala> }} props */
export function Review({ table: { game, path } }) {
  const words = t.generala;
  const review = useLoaded(game.version, () => /** @type {Promise<Schemas["Review"]>} */ (get(`${path}/review`)));
  const players = review.last?.players ?? [];
  const widest = Math.max(
    1,
    ...players.flatMap((player) => Object.values(sharesOf(player)).map((share = 0) => Math.abs(share))),
  );

  /** @param {[string, number | undefined]} share */
  function bar([share, points]) {
    const label = html`<span>${words.shares[/** @type {keyof typeof words.shares} */ (share)]}</span>`;
    if (points === undefined)
      return share === "skill" && html`${label}<span class="none muted">${words.nothingDecided}</span>`;
    const width = (50 * Math.abs(points)) / widest;
    const style = { width: `${width}%`, left: `${points < 0 ? 50 - width : 50}%` };
    return html`${label}<span class="axis"><i class="of-${share}" style=${style} /></span><b>${signed(points)}</b>`;
  }

  const chart = players.map(
    (player) => html`
      <div class="shares">
        <h3><${Counter} game=${game} name=${player.name} /><bdi>${player.name}</bdi></h3>
        <span>${words.shares.par}</span><span /><b>${tenths(player.par)}</b>
        ${Object.entries(sharesOf(player)).map(bar)}
        <strong>${words.total}</strong><span /><strong>${player.total}</strong>
      </div>
    `,
  );

  const decisions = players
    .filter(({ name }) => !isComputer(game, name))
    .flatMap(({ name, decisions }) =>
      decisions.filter((decision) => shareOf(decision) === "skill").map((decision) => ({ name, ...decision })),
    );
  const mistakes = decisions
    .filter(({ cost }) => cost >= SLIGHTEST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST)
    .map(
      ({ name, round, seq, played, best, cost }) => html`
        <li>
          <a href="#/${path}/replay/${seq}">
            <span class="grow">
              <small class="muted">${words.inRound(name, round)}</small>
              <span><${Move} choice=${played} /></span>
              <span class="better">${words.better} <${Move} choice=${best} /></span>
            </span>
            <b class="cost">${signed(-cost)}</b>
            <${Icon} name="forward" />
          </a>
        </li>
      `,
    );

  return html`
    <section class="review panel stack">
      <h2>${words.luckAndSkill}</h2>
      <p class="muted">${words.aboutShares}</p>
      <${Failure} loaded=${review} />
      ${chart}
      ${
        decisions.length > 0 &&
        html`
          <h2>${words.costliest}</h2>
          ${mistakes.length > 0 ? html`<ol class="list links">${mistakes}</ol>` : html`<p>${words.flawless}</p>`}
        `
      }
    </section>
  `;
}
