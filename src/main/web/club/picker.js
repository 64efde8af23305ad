/** @import { Member } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { Checkbox, Group } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { LARGEST_PAGE, ListEnd, usePages } from "./lists.js";
import { FindMember } from "./members.js";

/**
 * Members to tick. They are chosen in the order of the ticks.
 *
 * @param {object} props
 * @param {ClubView} props.view
 * @param {boolean} props.withMe
 * @param {boolean} [props.many] offers to tick all that are listed, in place of a search
 * @param {Member[]} props.chosen
 * @param {(chosen: Member[]) => void} props.onChange
 */
export function Picker({ view, withMe, many, chosen, onChange }) {
  const pages = usePages(`${view.path}/members?limit=${LARGEST_PAGE}`, "members", view.news.roll);
  /** @type {Member[]} */
  const listed = pages.items ?? [];
  const isIn = (/** @type {Member[]} */ members, /** @type {Member} */ { id }) =>
    members.some((each) => each.id === id);
  /** @param {Member} member @param {boolean} on */
  const tick = (member, on) => onChange([...chosen.filter(({ id }) => id !== member.id), ...(on ? [member] : [])]);
  const boxes = [...listed, ...chosen.filter((member) => !isIn(listed, member))]
    .filter(({ id }) => withMe || id !== view.me?.id)
    .map(
      (member) => html`
        <${Checkbox} key=${member.id} label=${html`<bdi>${member.name}</bdi>`} value=${isIn(chosen, member)}
          onChange=${(/** @type {boolean} */ on) => tick(member, on)} />
      `,
    );
  const all = html`
    <${Checkbox} label=${html`<b>${t.club.allListed}</b>`} value=${listed.every((member) => isIn(chosen, member))}
      onChange=${(/** @type {boolean} */ on) => onChange(on ? listed : [])} />
  `;
  return html`
    ${boxes.length > 0 && html`<${Group} legend=${withMe ? t.players : t.club.whom}>${many && all}${boxes}<//>`}
    <${ListEnd} pages=${pages} />
    ${pages.more && !many && html`<${FindMember} view=${view} onFound=${(/** @type {Member} */ member) => tick(member, true)} />`}
  `;
}
