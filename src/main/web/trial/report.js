/** @import { Box, Schemas } from "../api/types.js" */
import { Move } from "../generala/hint.js";
import { SmallDice } from "../ui/die.js";
import { html } from "../ui/html.js";
import { Margin } from "../ui/margin.js";
import { signed, t, tenths } from "../words/index.js";
import { Histogram } from "./histogram.js";

/** @param {{ report: Schemas["TrialReport"], boxes: Box[] }} props */
export function Report({ report, boxes }) {
  const words = t.trial;
  const rivals = report.rivals.map(
    ({ bot, skill, mean }) =>
      html`<tr><th scope="row">${t.botNames[bot]}</th><td>${signed(skill)}</td><td>${tenths(mean)}</td></tr>`,
  );
  return html`
    <section class="panel stack">
      <p class="verdict"><b>${tenths(report.expectedMean)}</b><${Margin} of=${report.skillMargin} /></p>
      <p>${words.verdict(tenths(report.par))}</p>
      <table>
        <thead>
          <tr><th scope="col">${words.onTheseDice}</th><th scope="col">${t.club.measures.skill}</th><th scope="col">${t.club.measures.mean}</th></tr>
        </thead>
        <tbody>
          <tr class="mine">
            <th scope="row">${words.program}</th>
            <td>${signed(report.skill)}<${Margin} of=${report.skillMargin} /></td>
            <td>${tenths(report.mean)}<${Margin} of=${report.meanMargin} /></td>
          </tr>
          ${rivals}
        </tbody>
      </table>
      <p class="muted small"><b>${t.club.measures.skill}.</b> ${t.club.aboutMeasures.skill}</p>
    </section>
    <section class="panel stack">
      <h2>${words.totals}</h2>
      <${Histogram} histogram=${report.histogram} mean=${report.mean} />
    </section>
    <section class="panel stack">
      <h2>${t.generala.costliest}</h2>
      ${
        report.mistakes.length > 0
          ? html`<ol class="mistakes list">${report.mistakes.map((mistake) => html`<${Mistake} mistake=${mistake} boxes=${boxes} />`)}</ol>`
          : html`<p>${t.generala.flawless}</p>`
      }
    </section>
  `;
}

/** @param {{ mistake: Schemas["TrialMistake"], boxes: Box[] }} props */
function Mistake({ mistake: { position, move, best, cost }, boxes }) {
  const words = t.trial;
  const open = boxes.filter((box) => !(box in position.scores)).map((box) => t.generala.boxes[box]);
  /** @param {Schemas["TrialMove"]} choice */
  function tell(choice) {
    const option = position.options.find(({ box }) => box === choice.box);
    return html`<${Move} choice=${{ ...choice, points: option?.points }} />`;
  }
  return html`
    <li>
      <span class="grow">
        <span class="lying"><${SmallDice} faces=${position.dice} /></span>
        <small class="muted">${words.situation(position.rollsLeft, position.served)} ${words.open(open.join(", "))}</small>
        <span>${words.played} ${tell(move)}</span>
        <span class="better">${t.generala.better} ${tell(best)}</span>
      </span>
      <b class="cost">${signed(-cost)}</b>
    </li>
  `;
}
