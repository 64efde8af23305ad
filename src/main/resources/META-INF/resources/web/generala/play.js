/** @import { Box, Generala, Schemas } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { useState } from "preact/hooks";
import { get } from "../api/request.js";
import { Commentary } from "../table/commentary.js";
import { DiceCheck, Ending } from "../table/ending.js";
import { memoryOf, playsFor, remember } from "../table/memory.js";
import { Tools } from "../table/tools.js";
import { TurnLine } from "../table/turn-line.js";
import { Checkbox } from "../ui/fields.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Question } from "../ui/question.js";
import { t } from "../words/index.js";
import { Card } from "./card.js";
import { useHint } from "./hint.js";
import { Pad, PointsQuestion, usePad } from "./pad.js";
import { THROWS } from "./playback.js";
import { Review } from "./review.js";
import { Tray } from "./tray.js";

/** The dice beside the score table. @param {{ table: Table<Generala> }} props */
export function Play({ table }) {
  const { game, path, settled, myTurn, move } = table;
  const words = t.generala;
  const [realDice, setRealDice] = useState(memoryOf(game.id)?.pad ?? false);
  const [asked, setAsked] = useState(/** @type {{ box: Box, version: number } | null} */ (null));
  const onPad = realDice && playsFor(game, game.turn?.player) && game.turn?.rollsLeft === THROWS;
  const pad = usePad(table, onPad && myTurn);
  const hint = useHint(table);
  const wantsOdds = settled && !realDice && Boolean(game.turn?.rollsLeft);
  /** @type {Schemas["BoxOdds"][]} */
  const odds = useLoaded(wantsOdds && game.version, () => get(`${path}/odds`)).value?.odds ?? [];
  const options = onPad ? pad.options : (game.turn?.options ?? []);

  /** @param {Box} box @param {object} [entry] */
  function write(box, entry = onPad ? pad.entry : {}) {
    move("score", { box, ...entry });
    // The box's button is about to go, and would take the focus with it.
    document.getElementById("next-step")?.focus({ preventScroll: true });
  }

  /** @param {Box} box @param {number} [points] */
  const choose = (box, points) => (points ? write(box) : setAsked({ box, version: game.version }));

  /** @param {boolean} real */
  function switchDice(real) {
    remember(game, { pad: real });
    setRealDice(real);
  }

  /** @param {Box} box */
  function question(box) {
    const close = () => setAsked(null);
    return onPad && !pad.entry
      ? html`<${PointsQuestion} box=${box} onClose=${close}
          onPoints=${(/** @type {number} */ points) => write(box, { points })} />`
      : html`
          <${Question} title=${words.reallyCross(words.boxes[box])} yes=${words.cross}
            onYes=${() => write(box)} onClose=${close}><p>${words.crossingMeans}</p><//>
        `;
  }

  const best = game.players.find((player) => player.name === game.winners[0]);
  return html`
    <div class="generala ${game.status}">
      <h1 class="unseen">${words.title}</h1>
      ${
        game.status === "finished"
          ? html`<${Ending} table=${table} detail=${best && words.withPoints(best.total)} />`
          : html`
            <section class="tray felt stack">
              <${TurnLine} table=${table} aside=${words.round(game.round, game.rules.rounds)} />
              ${onPad ? html`<${Pad} table=${table} pad=${pad} />` : html`<${Tray} table=${table} hint=${hint} />`}
            </section>
          `
      }
      <${Card} table=${table} options=${options} odds=${odds} withOdds=${!realDice}
        advised=${hint.best?.box} choose=${choose} />
      <div class="side stack">
        ${game.status === "finished" && html`<${Review} table=${table} /><${DiceCheck} table=${table} />`}
        <section class="panel stack"><${Commentary} table=${table} /></section>
        <${Tools} table=${table}>
          ${
            game.dicePolicy === "any" &&
            game.turn &&
            html`<${Checkbox} label=${words.realDice} value=${realDice} onChange=${switchDice} />`
          }
        <//>
      </div>
      ${asked?.version === game.version && question(asked.box)}
    </div>
  `;
}
