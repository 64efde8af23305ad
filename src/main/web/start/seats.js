import { NameField, Select } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { t } from "../words/index.js";

/** A person by name, or a computer player by level. @typedef {{ name?: string, bot?: string }} Seat */

/**
 * Who will share the screen.
 *
 * @param {{ seats: Seat[], onChange: (seats: Seat[]) => void, bots: boolean, levels: boolean }} props
 */
export function Seats({ seats, onChange, bots, levels }) {
  const rows = seats.map((seat, index) => {
    const label = seat.bot ? t.computer : t.player(index + 1);
    const change = (/** @type {Seat} */ changed) => onChange(seats.with(index, changed));
    const lastPerson = !seat.bot && seats.filter((each) => !each.bot).length === 1;
    return html`
      <div class="seat row">
        ${
          seat.bot
            ? html`<${Select} label=${label} value=${seat.bot} options=${levels ? t.levels : { [seat.bot]: t.computer }}
              onChange=${(/** @type {string} */ bot) => change({ bot })} />`
            : html`<${NameField} label=${label} name="players[${index}]" value=${seat.name} placeholder=${label}
              onChange=${(/** @type {string} */ name) => change({ name })} />`
        }
        <button type="button" class="quiet" aria-label=${t.remove(label)} disabled=${lastPerson}
          onClick=${() => onChange(seats.toSpliced(index, 1))}><${Icon} name="close" /></button>
      </div>
    `;
  });
  const people = seats.filter((seat) => !seat.bot).length;
  return html`
    ${rows}
    <div class="row">
      <button type="button" data-repeats onClick=${() => onChange(seats.toSpliced(people, 0, { name: "" }))}>${t.addPerson}</button>
      ${bots && html`<button type="button" data-repeats onClick=${() => onChange([...seats, { bot: "medium" }])}>${t.addComputer}</button>`}
    </div>
  `;
}
