/** @import { Generala, Schemas } from "../api/types.js" */
/** @import { Analysis, Step } from "../replay/types.js" */
/** @import { View } from "../table/types.js" */
import { get } from "../api/request.js";
import { isComputer, standing } from "../table/log.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { signed, t } from "../words/index.js";
import { Card } from "./card.js";
import { Move } from "./hint.js";
import { SLIGHTEST_COST } from "./review.js";

/** Only what is written, so that each column adds up, and with the column of whoever moved. @param {{ view: View<Generala> }} props */
export const Picture = ({ view }) =>
  html`<${Card} view=${view} focus=${standing(view.log).findLast(({ player }) => player)?.player} />`;

/** The round of each step. @param {Step[]} steps */
function roundsOf(steps) {
  /** @type {Map<string, number>} */
  const written = new Map();
  let round = 1;
  return steps.map(({ events }) => {
    for (const { type, player } of events.filter((event) => ["rolled", "scored", "timedOut"].includes(event.type))) {
      round = (written.get(player) ?? 0) + 1;
      if (type === "scored") written.set(player, round);
    }
    return round;
  });
}

/** Each player's expected total, and what each decision cost. @param {View<Generala>} whole @param {Step[]} steps @returns {Analysis} */
export function useAnalysis({ path, game, log }, steps) {
  const withheld = game.advice === false && game.status !== "finished";
  /** @param {string} name */
  const exitOf = (name) =>
    standing(log).find(({ type, player }) => type === "finished" || (type === "resigned" && player === name));
  const words = t.generala;
  const loaded = useLoaded(!withheld && path, () => /** @type {Promise<Schemas["Review"]>} */ (get(`${path}/review`)));
  const players = loaded.value?.players ?? [];
  const decisions = new Map(players.flatMap((player) => player.decisions).map((decision) => [decision.seq, decision]));
  const mistakes = players
    .filter(({ name }) => !isComputer(game, name))
    .flatMap((player) => player.decisions)
    .filter(({ cost }) => cost >= SLIGHTEST_COST);
  return {
    loaded,
    rounds: roundsOf(steps).map((round) => words.round(round, game.rules.rounds)),
    mistakes: new Set(mistakes.map(({ seq }) => seq)),
    title: withheld ? words.noReviewYet : words.expectedTotal,
    format: (total) => String(Math.round(total)),
    lines: players.map(({ name, par, course, total }) => {
      const points = [
        { seq: 0, value: par },
        ...course.map(({ seq, expectedTotal }) => ({ seq, value: expectedTotal })),
      ];
      // Whoever stops early can expect no more than they have.
      const exit = exitOf(name);
      return {
        name,
        points: exit ? [...points.filter(({ seq }) => seq < exit.seq), { seq: exit.seq, value: total }] : points,
      };
    }),
    note({ seq }) {
      const decision = decisions.get(seq);
      if (!decision) return null;
      const { cost, played, best, byClock, by } = decision;
      return html`
        <small>
          ${byClock && `${words.byClock} `}${by && `${t.club.chose(by)} `}<${Move} choice=${played} />${" "}
          ${
            cost < SLIGHTEST_COST
              ? html`<b class="better">${words.bestMove}</b>`
              : html`<b class="cost">${signed(-cost)}</b> <span class="better">${words.better} <${Move} choice=${best} /></span>`
          }
        </small>
      `;
    },
  };
}
