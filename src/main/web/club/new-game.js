/** @import { Game, Member } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useState } from "preact/hooks";
import { Refusal } from "../api/request.js";
import { postOnce } from "../api/unanswered.js";
import { clockOptions } from "../table/clock.js";
import { enter } from "../table/memory.js";
import { Checkbox, Choices, Select } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { Picker } from "./picker.js";

const TABLE_SIZES = [2, 3, 4, 5, 6, 8];

/** The games' titles, by their names. @param {ClubView} view */
export const titlesOf = ({ kinds }) => Object.fromEntries(kinds.map(({ name }) => [name, t[name].title]));

/** A game by invitation, with whoever comes, or on an organiser's scorepad. @param {{ view: ClubView }} props */
export function NewGame({ view }) {
  const { club, path, me, signed } = view;
  const words = t.club;
  useTitle(`${words.newGame} · ${club.name}`);
  const [draft, setDraft] = useState({ game: "generala", way: "invite", clock: "0", size: "2", rated: true });
  const [chosen, setChosen] = useState(/** @type {Member[]} */ ([]));
  const set = (/** @type {keyof typeof draft} */ field) => (/** @type {unknown} */ value) =>
    setDraft({ ...draft, [field]: value });
  const { pad, ...forAnyone } = words.ways;
  const ways = me?.organiser && draft.game === "generala" ? { ...forAnyone, pad } : forAnyone;
  const way = /** @type {keyof typeof words.ways} */ (draft.way in ways ? draft.way : "invite");
  const ids = chosen.map(({ id }) => id).filter((id) => way === "pad" || id !== me?.id);

  /** @param {string} [token] @returns {Promise<Game>} */
  function request(token) {
    const turnSeconds = Number(draft.clock) || undefined;
    if (way === "seek") {
      return postOnce(`${path}/seek`, { game: draft.game, playerCount: Number(draft.size), turnSeconds }, token);
    }
    const seats =
      way === "pad"
        ? { players: ids, order: "asListed", dicePolicy: "any" }
        : {
            order: "drawn",
            dicePolicy: "server",
            turnSeconds,
            ...(ids.length > 0 ? { invite: ids } : { lobby: true }),
          };
    return postOnce(draft.game, { club: club.id, ...seats, ...(!draft.rated && { rated: false }) }, token);
  }

  async function create() {
    if (way === "pad" && ids.length === 0) throw new Refusal({ code: "not-enough-players" });
    enter(await signed(request), { club: club.id, pad: way === "pad", standsIn: way === "pad" });
  }

  const labels = { invite: ids.length > 0 ? words.sendInvitation : words.openTable, seek: words.seek, pad: t.start };
  const sizes = Object.fromEntries(TABLE_SIZES.map((size) => [size, String(size)]));
  return html`
    <section class="new-game narrow panel stack">
      <h2>${words.newGame}</h2>
      <${Choices} label=${words.game} value=${draft.game} options=${titlesOf(view)} onChange=${set("game")} />
      <${Choices} label=${words.way} value=${way} options=${ways} onChange=${set("way")} />
      <p class="muted">${words.aboutWays[way]}</p>
      ${way !== "seek" && html`<${Picker} view=${view} withMe=${way === "pad"} chosen=${chosen} onChange=${setChosen} />`}
      <${Form} label=${labels[way]} look="primary large" action=${create}>
        ${way === "seek" && html`<${Select} label=${t.players} value=${draft.size} options=${sizes} onChange=${set("size")} />`}
        ${way !== "pad" && html`<${Select} label=${t.clock} value=${draft.clock} options=${clockOptions()} onChange=${set("clock")} />`}
        ${way !== "pad" && draft.clock !== "0" && html`<p class="muted small">${t.clockRule}</p>`}
        ${way !== "seek" && html`<${Checkbox} label=${words.countIt} value=${draft.rated} onChange=${set("rated")} />`}
        ${way !== "pad" && draft.game === "generala" && html`<p class="muted small">${words.countedHasNoHints}</p>`}
      <//>
    </section>
  `;
}
