/** @import { Club } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
/** @import { ClubView } from "./types.js" */
import { hasCode } from "../api/request.js";
import { Board } from "../tournament/board.js";
import { NewTournament } from "../tournament/create.js";
import { Tournaments } from "../tournament/list.js";
import { TournamentPage } from "../tournament/page.js";
import { TrialRanking } from "../trial/ranking.js";
import { html } from "../ui/html.js";
import { Failure, Notice } from "../ui/notice.js";
import { t } from "../words/index.js";
import { About } from "./about.js";
import { CodePage } from "./code.js";
import { restore } from "./cookies.js";
import { Games } from "./games.js";
import { useLive, useReads } from "./lists.js";
import { MemberPage } from "./member.js";
import { Members } from "./members.js";
import {
  amend,
  asMember,
  checkMembership,
  forgetClub,
  linkToClub,
  memberIn,
  membershipOf,
  read,
} from "./memberships.js";
import { NewGame } from "./new-game.js";
import { useClubStream, useNews } from "./news.js";
import { Records } from "./records.js";
import { Standings } from "./standings.js";

const SECTIONS = new Map(
  Object.entries({
    standings: Standings,
    results: Records,
    trials: TrialRanking,
    members: Members,
    about: About,
    code: CodePage,
  }),
);

/** @param {ClubView} view @param {string} section @param {string} [item] @param {string} [part] */
function screenOf({ me }, section, item, part) {
  if (section === "members" && item) return MemberPage;
  if (section === "new" && me) return NewGame;
  if (section !== "tournaments") return SECTIONS.get(section) ?? Games;
  if (item === "new" && me?.organiser) return NewTournament;
  if (!item || item === "new") return Tournaments;
  return part === "board" ? Board : TournamentPage;
}

/** @param {unknown} error */
const isGone = (error) => hasCode(error, "club-not-found") || hasCode(error, "not-found");

/** @param {string} id @returns {Promise<{ club?: Club, gone?: unknown }>} */
async function load(id) {
  if (!membershipOf(id)) await restore();
  try {
    const [club] = await Promise.all([read(`clubs/${id}`), checkMembership(id)]);
    amend(id, { name: club.name });
    return { club };
  } catch (error) {
    if (hasCode(error, "club-not-found")) forgetClub(id);
    return isGone(error) ? { gone: error } : Promise.reject(error);
  }
}

/** A club's frame: it follows the club for whichever section is open. @param {{ kinds: Kind[], id: string, section?: string, item?: string, part?: string }} props */
export function ClubPage({ kinds, id, section = "", item, part }) {
  const [reads, refresh] = useReads();
  const { news, tell } = useNews();
  // A tournament's page does not show how many members there are, and a roomful may join while it is open.
  const roll = section === "tournaments" ? "" : news.roll;
  const loaded = useLive(id, `${news.members + reads} ${roll}`, () => load(id));
  const { club, gone } = loaded.value ?? {};
  const { cutOff, ownGames } = useClubStream(id, club?.lastSeq, tell);
  if (!club) {
    return html`
      <section class="narrow stack centred">
        <h1>${t.club.title}</h1>
        ${!loaded.error && html`<p role="status">${gone ? t.refusals["club-not-found"] : t.loading}</p>`}
        <${Failure} loaded=${loaded} />
        ${Boolean(gone) && html`<a class="button primary" href="#/">${t.home}</a>`}
      </section>
    `;
  }

  const me = memberIn(id);
  if (!club.rules) return html`<${Gate} view=${{ club, path: `clubs/${id}`, refresh }} />`;
  /** @type {ClubView["signed"]} */
  const signed = (request) =>
    asMember(id, request).catch((error) => {
      // The member, or the club, may no longer be what the screen shows.
      refresh();
      throw error;
    });
  /** @type {ClubView} */
  const view = { club, path: `clubs/${id}`, kinds, me, news, ownGames, refresh, signed };
  const Section = screenOf(view, section, item, part);
  const screen = html`<${Section} key=${item} view=${view} id=${encodeURIComponent(item ?? "")} />`;
  if (Section === Board) return html`${screen}<${Notice} cutOff=${cutOff} />`;
  return html`
    <div class="club stack">
      <h1><bdi>${club.name}</bdi></h1>
      <${Tabs} view=${view} at=${item && item === me?.id ? "you" : section.replace("results", "standings")} />
      ${
        membershipOf(id)?.ended &&
        html`<p class="callout" role="status">${t.club.ended} ${section !== "code" && html`<a href=${linkToClub(id, "code")}>${t.club.enterCode}</a>`}</p>`
      }
      ${screen}
    </div>
    <${Notice} cutOff=${cutOff} />
  `;
}

/** All that someone sees of a club that only its members may read. @param {{ view: Pick<ClubView, "club" | "path" | "refresh"> }} props */
const Gate = ({ view }) => html`
  <div class="club stack">
    <h1><bdi>${view.club.name}</bdi></h1>
    <p class="callout narrow" role="status">${t.records.membersOnly}</p>
    <${CodePage} view=${view} />
  </div>
`;

/** @param {{ view: ClubView, at: string }} props */
function Tabs({ view: { club, me }, at }) {
  const words = t.club.tabs;
  /** @param {string} name @param {string} label @param {string[]} section */
  const tab = (name, label, ...section) =>
    html`<a href=${linkToClub(club.id, ...section)} aria-current=${name === at ? "page" : undefined}>${label}</a>`;
  return html`
    <nav class="tabs" aria-label=${t.club.title}>
      ${tab("", words.games)}${tab("standings", words.standings, "standings")}${tab("members", words.members, "members")}
      ${me && tab("you", t.you, "members", me.id)}${tab("about", words.about, "about")}
    </nav>
  `;
}
