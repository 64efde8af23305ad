/** @import { Table } from "./types.js" */
import { useState } from "preact/hooks";
import { linkToClub, membershipOf } from "../club/memberships.js";
import { linkToTournament } from "../tournament/follow.js";
import { Checkbox } from "../ui/fields.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Question } from "../ui/question.js";
import { t } from "../words/index.js";
import { memberAt, memoryOf } from "./memory.js";

/** Whose game this is, and what this browser may do in it. @param {{ table: Table, onStandIn: (on: boolean) => void }} props */
export function ClubBar({ table: { game, standingIn, tie }, onStandIn }) {
  const words = t.club;
  const own = membershipOf(memoryOf(game.id)?.club);
  const mayStandIn = memberAt(game)?.organiser && game.status === "playing";
  const back = tie
    ? { link: linkToTournament(tie.club, tie.id), name: tie.name }
    : own && { link: linkToClub(own.id), name: own.name };
  return html`
    <div class=${classes({ "club-bar": true, narrow: game.status === "waiting" })}>
      <div class="row">
        ${
          back
            ? html`<a href=${back.link}><${Icon} name="back" /><bdi class="name">${back.name}</bdi></a>`
            : html`<bdi class="name">${game.clubName}</bdi>`
        }
        <span class="tag">${tie ? t.tournament.table(tie.number) : game.rated ? words.rated : words.unrated}</span>
        ${mayStandIn && html`<${Checkbox} label=${words.standIn} value=${standingIn} onChange=${onStandIn} />`}
      </div>
      ${!own && html`<p class="callout" role="status">${words.membersOnly}</p>`}
      ${own?.ended && html`<p class="callout" role="status">${words.ended} <a href=${linkToClub(own.id, "code")}>${words.enterCode}</a></p>`}
    </div>
  `;
}

/** An organiser's alone. A tournament keeps its games. @param {{ table: Table }} props */
export function DeleteGame({ table: { game, tie, discard } }) {
  const words = t.club;
  const [asking, setAsking] = useState(false);
  if (!memberAt(game)?.organiser || tie) return null;
  return html`
    <button class="quiet" onClick=${() => setAsking(true)}>${words.deleteGame}</button>
    ${
      asking &&
      html`
        <${Question} title=${words.reallyDeleteGame} yes=${words.deleteIt} onYes=${discard} onClose=${() => setAsking(false)}>
          <p>${words.deletingGameMeans}</p>
        <//>
      `
    }
  `;
}
