/** @import { Schemas } from "../api/types.js" */
import { get, hasCode } from "../api/request.js";
import { useLive, useReads } from "../club/lists.js";
import { useInterval, useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { t } from "../words/index.js";
import { Report } from "./report.js";

export const POLL_MS = 5000;

/** @param {string} id */
export const linkToTrial = (id) => `#/generala/trials/${id}`;

/** A trial's report, or how far it has come. @param {{ id: string }} props */
export function TrialPage({ id }) {
  const words = t.trial;
  const [reads, refresh] = useReads();
  const loaded = useLive(id, reads, () => /** @type {Promise<Schemas["Trial"]>} */ (get(`generala/trials/${id}`)));
  const trial = hasCode(loaded.error, "trial-not-found") ? undefined : loaded.value;
  useInterval(trial?.status === "playing" && POLL_MS, refresh);
  const title = [trial?.player, trial?.name].filter(Boolean).join(" · ") || words.title;
  useTitle(title);
  return html`
    <div class="trial narrow stack">
      <h1><bdi>${title}</bdi></h1>
      <${Failure} loaded=${loaded} />
      ${!trial && !loaded.error && html`<p role="status">${t.loading}</p>`}
      ${trial && html`<p class="muted">${words.about(trial.games)}</p>`}
      ${trial?.status === "playing" && html`<p class="panel" role="status">${words.underWay(trial.step)}</p>`}
      ${trial?.report && html`<${Report} report=${trial.report} boxes=${trial.rules.boxes} />`}
      ${trial?.seed && html`<p class="muted small">${words.seed} <bdi>${trial.seed}</bdi></p>`}
    </div>
  `;
}
