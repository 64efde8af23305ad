/** @import { Game, GameEvent } from "../api/types.js" */
/** @import { Kind, View } from "../table/types.js" */
/** @import { Step } from "./types.js" */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { get } from "../api/request.js";
import { tell } from "../table/commentary.js";
import { colourOf } from "../table/counter.js";
import { HeldEvents } from "../table/held-events.js";
import { standing } from "../table/log.js";
import { useKeys, useLoaded, useSize, useTitle } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Failure } from "../ui/notice.js";
import { t } from "../words/index.js";
import { Chart } from "./chart.js";

const BEGIN_A_STEP = ["started", "rolled", "scored", "corrected", "skipped", "timedOut", "resigned"];

/** The list shows this many steps on either side of the present one. */
const NEARBY = 100;

/** A slider passes many steps on its way, and only the one that it rests on is fetched. */
const REST_MS = 60;
/** Safari lets a page change its address only 100 times in 30 seconds. */
const LINK_MS = 350;

/** The moves that stand, from the start. @param {GameEvent[]} log */
function stepsOf(log) {
  /** @type {Step[]} */
  const steps = [];
  for (const event of standing(log).filter(({ type }) => type !== "undone")) {
    if (BEGIN_A_STEP.includes(event.type)) steps.push({ events: [], version: 0 });
    const step = steps.at(-1);
    if (step) {
      step.events.push(event);
      step.version = event.seq;
    }
  }
  return steps;
}

/** @param {string} path */
async function load(path) {
  /** @type {Game} */
  const game = await get(path);
  const events = new HeldEvents(path);
  await events.fill(game.version);
  return { game, log: events.list };
}

/** Any game, move by move. @param {{ kind: Kind, id: string, place?: string }} props `place` is the `seq` of an event to open at */
export function ReplayPage({ kind, id, place }) {
  const path = `${kind.name}/${id}`;
  const loaded = useLoaded(path, () => load(path));
  const title = `${t[kind.name].title}: ${t.replay}`;
  useTitle(title);
  const started = loaded.value && loaded.value.game.status !== "waiting";
  return html`
    <div class="replay-head row spread"><h1>${title}</h1><a class="button" href="#/${path}">${t.backToGame}</a></div>
    <${Failure} loaded=${loaded} />
    ${started && html`<${Replay} whole=${{ kind, path, ...loaded.value }} seq=${Number(place) || 0} />`}
    ${!started && !loaded.error && html`<p role="status">${loaded.value ? t.refusals["game-not-started"] : t.loading}</p>`}
  `;
}

/** @param {{ whole: View, seq: number }} props */
function Replay({ whole, seq }) {
  const { kind, path, game, log } = whole;
  const steps = useMemo(() => stepsOf(log), [log]);
  const versions = useMemo(() => steps.map((step) => step.version), [steps]);
  const [at, setAt] = useState(
    Math.max(
      0,
      steps.findLastIndex(({ events }) => (events[0]?.seq ?? 0) <= seq),
    ),
  );
  const [wanted, setWanted] = useState(versions[at] ?? 1);
  useEffect(() => {
    const timer = setTimeout(() => setWanted(versions[at] ?? 1), REST_MS);
    const link = setTimeout(
      () => history.replaceState(null, "", `#/${path}/replay/${steps[at]?.events[0]?.seq}`),
      LINK_MS,
    );
    return () => [timer, link].forEach(clearTimeout);
  }, [at]);
  const past = useLoaded(wanted, () => /** @type {Promise<Game>} */ (get(`${path}?version=${wanted}`)));
  const analysis = kind.useAnalysis(whole, steps, wanted);
  const go = (/** @type {number} */ step) => setAt(Math.max(0, Math.min(steps.length - 1, step)));
  useKeys({ arrowleft: () => go(at - 1), arrowright: () => go(at + 1) });

  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const item = /** @type {HTMLElement | null | undefined} */ (list.current?.querySelector("[aria-current=true]"));
    if (item) list.current?.scrollTo(0, item.offsetTop - (list.current.clientHeight - item.offsetHeight) / 2);
  }, [at, analysis.loaded.value]);

  const { rounds = [], mistakes } = analysis;
  const wrong = steps.flatMap(({ events }, step) => (events.some((event) => mistakes?.has(event.seq)) ? [step] : []));
  const marks = wrong.map((step) => html`<i style=${{ left: `${(100 * step) / (steps.length - 1)}%` }} />`);
  const player = useSize();

  const first = Math.max(0, at - NEARBY);
  const moves = steps.slice(first, at + NEARBY).map(
    ({ events, version }, index) => html`
      <li key=${version} class=${classes({ mistake: wrong.includes(first + index) })}>
        ${rounds[first + index] !== rounds[first + index - 1] && html`<b class="round">${rounds[first + index]}</b>`}
        <button class=${colourOf(game, events[0]?.player)} data-repeats aria-current=${first + index === at}
          onClick=${() => go(first + index)}>
          ${events.map((event) => html`${analysis.note?.(event)}<span>${tell(event, whole)}</span>`)}
        </button>
      </li>
    `,
  );
  return html`
    <div class="replay" style=${{ "--player": `${player.height}rem` }} data-step=${past.value?.version === versions[at] ? at : undefined}>
      <section ref=${player.ref} class="player panel">
        <div class="row">
          <button data-repeats aria-label=${t.stepBack} aria-disabled=${at === 0} onClick=${() => go(at - 1)}><${Icon} name="back" /></button>
          <div class="slider grow">
            <input type="range" min="0" max=${steps.length - 1} value=${at} aria-label=${t.step}
              onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ edit) => go(edit.currentTarget.valueAsNumber)} />
            <span class="marks" aria-hidden="true">${marks}</span>
          </div>
          <button data-repeats aria-label=${t.stepForward} aria-disabled=${at === steps.length - 1} onClick=${() => go(at + 1)}>
            <${Icon} name="forward" />
          </button>
        </div>
        <div class="place row spread">
          <b>${rounds[at] ?? `${t.step} ${at}`}</b>
          ${wrong.length > 0 && html`<button data-repeats onClick=${() => go(wrong.find((step) => step > at) ?? wrong[0] ?? 0)}>${t.nextMistake}</button>`}
        </div>
        <ol ref=${list} class="moves">${moves}</ol>
        <${Failure} loaded=${past} />
      </section>
      <div class="moment">
        ${past.last && html`<${kind.Picture} view=${{ kind, path, game: past.last, log: log.slice(0, past.last.version) }} />`}
      </div>
      <${Chart} game=${game} analysis=${analysis} versions=${versions} at=${at} />
    </div>
  `;
}
