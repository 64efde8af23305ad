/** @import { Oca, Schemas } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { useState } from "preact/hooks";
import { Refusal } from "../api/request.js";
import { submits, TextField } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { explain } from "../ui/notice.js";
import { t } from "../words/index.js";

/** The text commands, with the service's reply as a terminal would show it. @param {{ table: Table<Oca> }} props */
export function CommandLine({ table: { game, me, act } }) {
  const [line, setLine] = useState("");
  const [reply, setReply] = useState(/** @type {Schemas["CommandReply"] | undefined} */ (undefined));
  const dice = game.dicePolicy === "any" ? [4, 2].slice(0, game.rules.diceCount).join(", ") : "";

  async function send() {
    const answer = await act("commands", line);
    setReply(answer?.replies?.[0]);
    if (answer) setLine("");
  }

  return html`
    <form class="row bottom command" onSubmit=${submits(send)}>
      <${TextField} label=${t.oca.command} value=${line} onChange=${setLine} required autocomplete="off"
        autocapitalize="off" spellcheck=${false} placeholder="move ${me ?? game.turn?.player} ${dice}" />
      <button>${t.oca.send}</button>
    </form>
    <output>${reply?.code ? explain(new Refusal(reply)) : reply && html`<samp lang="en">${reply.text.split("\n")[0]}</samp>`}</output>
  `;
}
