/** @import { Box, Generala } from "../api/types.js" */
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** @typedef {Generala["rules"]} Rules */

export const NUMBER_BOXES = ["ones", "twos", "threes", "fours", "fives", "sixes"];

/** What a named box gives when it is made. @param {Rules} rules @param {Box} box @param {boolean} served */
export function worth({ points, servedPoints, servedBonus, throws }, box, served) {
  const plain = points[box] ?? 0;
  return served || throws === 1 ? (servedPoints[box] ?? plain + servedBonus) : plain;
}

/** The rules that a table plays by. @param {{ rules: Rules, open?: boolean }} props */
export function RuleSheet({ rules, open }) {
  const words = t.generala;
  const boxes = rules.boxes.map((box) =>
    NUMBER_BOXES.includes(box)
      ? words.boxes[box]
      : `${words.boxes[box]} ${[...new Set([worth(rules, box, false), worth(rules, box, true)])].join("/")}`,
  );
  const switches = Object.entries(words.switches).filter(([field]) => rules[/** @type {keyof Rules} */ (field)]);
  const lines = [
    `${words.rounds}: ${rules.rounds}`,
    `${words.throws}: ${rules.throws}`,
    `${words.boxesWithPoints}: ${boxes.join(", ")}`,
    `${words.escaleras}: ${words.escaleraSets[rules.escaleras]}`,
    ...switches.map(([, sentence]) => sentence),
  ];
  return html`
    <details class="rule-sheet panel" open=${open}>
      <summary>${t.rules}</summary>
      <ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>
    </details>
  `;
}
