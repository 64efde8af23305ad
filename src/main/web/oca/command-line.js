/** @import { Oca } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/request.js";
import { submits, TextField } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { Complaint, explain } from "../ui/notice.js";
import { t } from "../words/index.js";
import { diceInTurn } from "./squares.js";

/** A command's refusal is shown where its reply would be. */
class BadCommand extends Complaint {}

/** @param {unknown} error */
export const isAboutCommand = (error) => error instanceof BadCommand;

/** The text commands, with the service's reply as a terminal would show it. @param {{ table: Table<Oca> }} props */
export function CommandLine({ table: { game, log, me, answer, error, run, send } }) {
  const [line, setLine] = useState("");
  const dice = game.dicePolicy === "any" ? [4, 2].slice(0, diceInTurn(game)).join(", ") : "";
  const example = game.turn ? t.oca.moveExample(`${me ?? game.turn.player} ${dice}`.trim()) : t.oca.addExample;

  /** @param {unknown} failure @returns {never} */
  function claim(failure) {
    /** @type {Record<string, string>} */
    const sentences = {
      "invalid-request": t.oca.badCommand(line.trim(), example),
      "not-allowed": t.oca.ownPieceOnly,
      "dice-not-allowed": `${t.refusals["dice-not-allowed"]} ${t.oca.tryThis(example)}`,
    };
    const sentence = failure instanceof Refusal && sentences[failure.code];
    throw sentence ? new BadCommand(sentence) : failure;
  }

  async function submit() {
    const result = await run(() => send("commands", line).catch(claim));
    if (result?.replies?.every((reply) => !reply.code)) setLine("");
  }

  // A reply stands until something else happens in the game.
  const replies = answer && log.length <= answer.version ? (answer.replies ?? []) : [];
  const text = isAboutCommand(error) ? explain(error) : replies.map((reply) => reply.text).join("\n");
  const output = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void (text && output.current?.scrollIntoView({ block: "nearest" })), [text, answer, error]);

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
    <output ref=${output}>${text && html`<samp>${text}</samp>`}</output>
  `;
}
