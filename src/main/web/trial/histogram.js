import { html } from "../ui/html.js";
import { t, tenths } from "../words/index.js";

const WIDTH = 320;
const HEIGHT = 150;
const LEFT = 30;
const RIGHT = 14;
const TOP = 8;
const FOOT = 18;
const MOST_BARS = 40;
const MOST_LABELS = 7;

/** Of the points that one bar takes in. The last serves the widest rules. */
const SPANS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** How many games ended on which totals, with a line at their mean. @param {{ histogram: Record<string, number>, mean: number }} props */
export function Histogram({ histogram, mean }) {
  const totals = Object.keys(histogram).map(Number);
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  const span = SPANS.find((each) => (high - low) / each < MOST_BARS) ?? high;
  const start = span * Math.floor(low / span);
  const bars = Array.from({ length: Math.floor((high - start) / span) + 1 }, (_, index) => {
    const from = start + index * span;
    const inside = totals.filter((total) => total >= from && total < from + span);
    return { from, games: inside.reduce((sum, total) => sum + (histogram[total] ?? 0), 0) };
  });
  const most = Math.max(...bars.map(({ games }) => games));
  const width = (WIDTH - LEFT - RIGHT) / bars.length;
  // Each total is in the middle of its part of a bar.
  const x = (/** @type {number} */ total) => LEFT + (width * (total + 0.5 - start)) / span;
  const y = (/** @type {number} */ games) => HEIGHT - FOOT - ((HEIGHT - FOOT - TOP) * games) / most;
  const labelEvery = span * ([1, 2, 5].find((each) => bars.length / each <= MOST_LABELS) ?? 10);
  const summary = t.trial.spread(low, high, tenths(mean));
  return html`
    <figure class="chart histogram">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${summary}>
        ${[0, most].map((games) => html`<path class="grid" d="M${LEFT} ${y(games)}H${WIDTH - RIGHT}" /><text x=${LEFT - 4} y=${y(games)}>${games}</text>`)}
        ${bars.map(({ from, games }) => html`<rect x=${x(from - 0.5)} y=${y(games)} width=${width - 1} height=${y(0) - y(games)} />`)}
        ${bars.map(({ from }) => from % labelEvery === 0 && html`<text class="total" x=${x(from)} y=${HEIGHT - FOOT / 2}>${from}</text>`)}
        <path class="now" d="M${x(mean)} 0V${y(0)}" />
      </svg>
      <figcaption class="muted small">${summary}</figcaption>
    </figure>
  `;
}
