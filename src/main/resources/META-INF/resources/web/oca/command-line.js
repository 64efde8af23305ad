/** @import { Oca } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { useState } from "preact/hooks";
import { Refusal } from "../api/request.js";
import { submits, TextField } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { diceInTurn } from "./squares.js";

/** The service's refusals of a command are shown as they came, where a reply would be. */
const refusals = new WeakSet();

/** @param {unknown} error */
export const isAboutCommand = (error) => error instanceof Refusal && refusals.has(error);

/** The text commands, with the service's reply as a terminal would show it. @param {{ table: Table<Oca> }} props */
export function CommandLine({ table: { game, log, me, answer, error, run, send } }) {
  const [line, setLine] = useState("");
  const dice = game.dicePolicy === "any" ? [4, 2].slice(0, diceInTurn(game)).join(", ") : "";
  const example = game.turn ? t.oca.moveExample(`${me ?? game.turn.player} ${dice}`.trim()) : t.oca.addExample;

  /** @param {unknown} failure @returns {never} */
  function claim(failure) {
    if (failure instanceof Refusal && ["invalid-request", "not-allowed", "dice-not-allowed"].includes(failure.code))
      refusals.add(failure);
    throw failure;
  }

  async function submit() {
    const result = await run(() => send("commands", line).catch(claim));
    if (result?.replies?.every((reply) => !reply.code)) setLine("");
  }

  // A reply stands until something else happens in the game.
  const replies = answer && log.length <= answer.version ? (answer.replies ?? []) : [];
  const text = isAboutCommand(error)
    ? /** @type {Refusal} */ (error).message
    : replies.map((reply) => reply.text).join("\n");
  return html`
    ${
      game.actions.includes("commands") &&
      html`
        <form class="row bottom command" onSubmit=${submits(submit)}>
          <${TextField} label=${t.oca.command} value=${line} onChange=${setLine} required autocomplete="off"
            autocapitalize="off" spellcheck=${false} placeholder=${example} />
          <button>${t.oca.send}</button>
        </form>
      `
    }
    <output>${text && html`<samp>${text}</samp>`}</output>
  `;
}
