/** @import { Oca, Schemas } from "../api/types.js" */
/** @import { Analysis, Step } from "../replay/types.js" */
/** @import { View } from "../table/types.js" */
import { get } from "../api/request.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { percent, t } from "../words/index.js";
import { Board } from "./board.js";

/** Chances that must be simulated are dear, so a longer game is sampled. */
const MOST_POINTS = { exact: 120, simulated: 20 };

/** @param {{ view: View<Oca> }} props */
export const Picture = ({ view }) => html`<${Board} view=${view} />`;

/** @param {string} path @param {number} seq @returns {Promise<Schemas["OcaOdds"] & { seq: number }>} */
const chancesAt = async (path, seq) => ({ seq, ...(await get(`${path}/odds?version=${seq}`)) });

/** @param {string} path @param {Step[]} steps */
async function loadChances(path, steps) {
  const after = (/** @type {number} */ index) => chancesAt(path, steps[index]?.version ?? 1);
  const start = await after(0);
  const count = Math.min(steps.length - 1, start.method === "exact" ? MOST_POINTS.exact : MOST_POINTS.simulated);
  const samples = [start];
  for (let point = 1; point <= count; point++)
    samples.push(await after(Math.round((point * (steps.length - 1)) / count)));
  return samples;
}

/** Each player's chance of winning. @param {View<Oca>} whole @param {Step[]} steps @param {number} version the one shown @returns {Analysis} */
export function useAnalysis({ path }, steps, version) {
  const loaded = useLoaded(path, () => loadChances(path, steps));
  const sampled = loaded.value ?? [];
  const isBetween = sampled.length > 0 && sampled.every(({ seq }) => seq !== version);
  const { value: shown } = useLoaded(isBetween && version, () => chancesAt(path, version));
  const samples = shown ? [...sampled, shown].sort((a, b) => a.seq - b.seq) : sampled;
  return {
    loaded,
    title: t.oca.chances,
    format: percent,
    range: [0, 1],
    lines: (samples.at(-1)?.players ?? []).map(({ name }) => ({
      name,
      points: samples.flatMap(({ seq, players }) =>
        players.filter((player) => player.name === name).map(({ probability }) => ({ seq, value: probability })),
      ),
    })),
  };
}
