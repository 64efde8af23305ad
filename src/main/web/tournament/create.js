/** @import { Member } from "../api/types.js" */
/** @import { ClubView } from "../club/types.js" */
import { useState } from "preact/hooks";
import { postOnce } from "../api/unanswered.js";
import { titlesOf } from "../club/new-game.js";
import { Picker } from "../club/picker.js";
import { clockOptions } from "../table/clock.js";
import { Checkbox, Choices, NameField, NumberField, Select } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { linkToTournament } from "./follow.js";

const USUAL = {
  name: "",
  game: "generala",
  dicePolicy: /** @type {"any" | "server"} */ ("any"),
  tableSize: 4,
  rounds: 3,
  finalists: 0,
  rankBy: /** @type {"places" | "points"} */ ("places"),
  entry: /** @type {"beforeStart" | "open" | "organiser"} */ ("beforeStart"),
  autoNext: false,
  advice: false,
  clock: "0",
};

/** @param {{ view: ClubView }} props */
export function NewTournament({ view }) {
  const { club, path, signed } = view;
  const words = t.tournament;
  useTitle(`${words.create} · ${club.name}`);
  const [draft, setDraft] = useState(USUAL);
  const [chosen, setChosen] = useState(/** @type {Member[]} */ ([]));
  const field = (/** @type {keyof typeof draft} */ name) => ({
    name,
    value: draft[name],
    onChange: (/** @type {unknown} */ value) => setDraft((now) => ({ ...now, [name]: value })),
  });
  const hasPoints = draft.game === "generala";

  async function create() {
    const { clock, rankBy, advice, ...settings } = draft;
    const setup = {
      ...settings,
      ...(hasPoints && { rankBy, advice }),
      turnSeconds: Number(clock) || undefined,
      players: chosen.map(({ id }) => id),
    };
    const { id } = await signed((token) => postOnce(`${path}/tournaments`, setup, token));
    location.replace(linkToTournament(club.id, id));
  }

  return html`
    <section class="new-tournament narrow panel stack">
      <h2>${words.create}</h2>
      <${Form} label=${words.createIt} look="primary large" action=${create}>
        <${NameField} label=${words.name} ...${field("name")} required />
        <${Choices} label=${t.club.game} options=${titlesOf(view)} ...${field("game")} />
        <${Select} label=${words.dice} options=${words.dicePolicies} ...${field("dicePolicy")} />
        <p class="muted small">${words.aboutDice[draft.dicePolicy]}</p>
        <div class="columns">
          <${NumberField} label=${words.tableSize} placeholder=${USUAL.tableSize} ...${field("tableSize")} />
          <${NumberField} label=${words.rounds} placeholder=${USUAL.rounds} ...${field("rounds")} />
        </div>
        <${NumberField} label=${words.finalists} placeholder=${USUAL.finalists} ...${field("finalists")} />
        ${hasPoints && html`<${Select} label=${t.club.rankBy} options=${words.rankings} ...${field("rankBy")} />`}
        <p class="muted small">${words.aboutRankings[hasPoints ? draft.rankBy : "places"]}</p>
        <${Select} label=${t.clock} options=${clockOptions()} ...${field("clock")} />
        ${draft.clock !== "0" && html`<p class="muted small">${t.clockRule}</p>`}
        <${Checkbox} label=${words.autoNext} ...${field("autoNext")} />
        ${hasPoints && html`<${Checkbox} label=${t.allowHints} ...${field("advice")} />`}
        <${Picker} view=${view} withMe many chosen=${chosen} onChange=${setChosen} />
        <${Select} label=${words.entry} options=${words.entries} ...${field("entry")} />
        <p class="muted small">${words.moreCanEnter}</p>
      <//>
    </section>
  `;
}
