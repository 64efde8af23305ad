import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** The headings that every ranking of members begins with. */
export const RankHeadings = () => html`
  <th scope="col"><span aria-hidden="true">#</span><span class="unseen">${t.club.rank}</span></th>
  <th scope="col">${t.club.memberName}</th>
`;
