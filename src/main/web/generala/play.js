/** @import { Box, Generala, Schemas } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { useState } from "preact/hooks";
import { get } from "../api/request.js";
import { Commentary } from "../table/commentary.js";
import { momentOf } from "../table/draft.js";
import { DiceCheck, Ending } from "../table/ending.js";
import { isComputer, standing } from "../table/log.js";
import { useRealDice } from "../table/real-dice.js";
import { isForgiving, Tools } from "../table/tools.js";
import { TurnLine } from "../table/turn-line.js";
import { useLoaded, useSize } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { Question } from "../ui/question.js";
import { t } from "../words/index.js";
import { Card } from "./card.js";
import { useHint } from "./hint.js";
import { Pad, usePad } from "./pad.js";
import { PointsQuestion } from "./points-question.js";
import { Review } from "./review.js";
import { RuleSheet } from "./rule-sheet.js";
import { Tray } from "./tray.js";

/** Whether people's turns so far came from a scorepad. @param {Table<Generala>} table */
function isWrittenWhole({ game, log }) {
  const moves = standing(log).filter(
    ({ type, player }) => ["rolled", "scored"].includes(type) && !isComputer(game, player),
  );
  return moves.length > 0 && moves.every(({ type }) => type === "scored");
}

/** The dice beside the score table. @param {{ table: Table<Generala> }} props */
export function Play({ table }) {
  const { game, path, settled, myTurn, move } = table;
  const words = t.generala;
  const over = game.status === "finished";
  const { real, diceSwitch } = useRealDice(game, () => isWrittenWhole(table));
  const [asked, setAsked] = useState(/** @type {{ box: Box, owner?: string, moment: string } | null} */ (null));
  const onPad = real && table.movesFor(game.turn?.player) && game.turn?.rollsLeft === game.rules.throws;
  const pad = usePad(table, onPad && myTurn);
  const options = onPad ? pad.options : game.turn?.options;
  const hint = useHint(table);
  const tray = useSize();

  const withOdds = !over && !real && game.advice !== false;
  const odds = useLoaded(
    withOdds && settled && Boolean(game.turn?.rollsLeft) && game.version,
    () => /** @type {Promise<Schemas["GeneralaOdds"]>} */ (get(`${path}/odds`)),
  );

  /** @param {Box} box @param {object} [entry] */
  function write(box, entry = onPad ? pad.entry : {}) {
    move("score", { box, ...entry });
    // The box's button is about to go, and would take the focus with it.
    document.getElementById("next-step")?.focus({ preventScroll: true });
  }

  /** @param {Box} box @param {string} [owner] of a written box */
  const ask = (box, owner) => settled && setAsked({ box, owner, moment: momentOf(table) });

  /** @param {Box} box @param {number} [points] unknown on the scorepad, until its dice are in and the service has told */
  const choose = (box, points) => (points ? write(box) : ask(box));

  /** @param {{ box: Box, owner?: string }} about */
  function question({ box, owner }) {
    const close = () => setAsked(null);
    /** @param {number} points @param {Box} into */
    const onPoints = (points, into) =>
      owner
        ? move("correct", { player: owner, ...(into !== box && { from: box }), box: into, points })
        : write(box, { points });
    if (owner || (onPad && !pad.entry)) {
      return html`
        <${PointsQuestion} game=${game} player=${owner ?? game.turn?.player} box=${box} served=${pad.served}
          onPoints=${onPoints} onClose=${close} />
      `;
    }
    const [title, yes, warning] =
      options?.find((offer) => offer.box === box)?.points === 0
        ? [words.reallyCross(words.boxes[box]), words.cross, words.crossingMeans]
        : [words.write(words.boxes[box]), words.writeDown, words.mayCross];
    return html`<${Question} title=${title} yes=${yes} onYes=${() => write(box)} onClose=${close}><p>${warning}</p><//>`;
  }

  return html`
    <div class="generala ${game.status}" style=${{ "--tray": `${tray.height}rem` }}>
      <h1 class="unseen">${words.title}</h1>
      ${
        over
          ? html`<${Ending} table=${table} />`
          : html`
              <section ref=${tray.ref} class="tray felt stack">
                <${TurnLine} table=${table} aside=${words.round(game.round, game.rules.rounds)} />
                ${onPad ? html`<${Pad} table=${table} pad=${pad} />` : html`<${Tray} table=${table} hint=${hint} />`}
              </section>
            `
      }
      <${Card} view=${table} options=${options} odds=${odds.value?.odds}
        advised=${hint.best?.box} choose=${myTurn ? choose : undefined} correct=${isForgiving(game) ? ask : undefined}>
        <${Failure} loaded=${odds} />
        ${withOdds && html`<p class="muted">${words.key}</p>`}
        ${isForgiving(game) && html`<p class="muted">${words.howToCorrect}</p>`}
      <//>
      <div class="side stack">
        ${over && html`<${Review} table=${table} /><${DiceCheck} table=${table} />`}
        <section class="panel stack"><h2>${t.commentary}</h2><${Commentary} table=${table} /></section>
        <${RuleSheet} rules=${game.rules} />
        <${Tools} table=${table}>${diceSwitch}<//>
      </div>
      ${asked?.moment === momentOf(table) && question(asked)}
    </div>
  `;
}
