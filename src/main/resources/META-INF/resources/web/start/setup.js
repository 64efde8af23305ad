/** @import { Kind } from "../table/types.js" */
/** @import { Seat } from "./seats.js" */
import { useState } from "preact/hooks";
import { get } from "../api/request.js";
import { keep, recall } from "../storage.js";
import { enter } from "../table/memory.js";
import { Checkbox, NameField, Select, submits } from "../ui/fields.js";
import { useAttempt, useLoaded, useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/notice.js";
import { perTurn, t } from "../words/index.js";
import { createGame } from "./create.js";
import { Seats } from "./seats.js";

const CLOCKS = [30, 60, 120, 300, 86400];

/** The form for a game at one screen, online, or with real dice. @param {{ kind: Kind, mode?: string }} props */
export function Setup({ kind, mode: asked }) {
  const mode = kind.modes.find((each) => each === asked) ?? "local";
  const [name, setName] = useState(recall("name", ""));
  const [seats, setSeats] = useState(/** @type {Seat[]} */ ([{ name }, { name: "" }]));
  const [rules, setRules] = useState(kind.usual.rules);
  const [drawn, setDrawn] = useState(true);
  const [clock, setClock] = useState("120");
  const [listed, setListed] = useState(false);
  const { attempt, error, dismiss } = useAttempt();
  useTitle(`${t[kind.name].title}: ${t.modes[mode].name}`);

  function company() {
    if (mode === "online") {
      keep("name", name);
      return { players: [name], access: "seats", lobby: true, public: listed, turnSeconds: Number(clock) || null };
    }
    return {
      players: seats.flatMap((seat, index) => (seat.bot ? [] : [seat.name?.trim() || t.player(index + 1)])),
      ...(mode === "pad" && { dicePolicy: "any" }),
    };
  }

  const create = () =>
    attempt(async () => {
      const settings = { rules, order: drawn ? "drawn" : "asListed", ...company() };
      const levels = seats.flatMap((seat) => seat.bot ?? []);
      enter(await createGame(kind, settings, levels), { pad: mode === "pad" });
    });

  const clocks = { 0: t.noClock, ...Object.fromEntries(CLOCKS.map((seconds) => [seconds, perTurn(seconds)])) };
  return html`
    <form class="narrow panel sheet" onSubmit=${submits(create)}>
      <div class="art felt"><${kind.Art} /></div>
      <div class="stack">
        <h1>${t[kind.name].title}: ${t.modes[mode].name}</h1>
        <p class="muted">${t.modes[mode].about}</p>
        ${
          mode === "online"
            ? html`
              <${NameField} label=${t.yourName} value=${name} onChange=${setName} required />
              <${Select} label=${t.clock} value=${clock} options=${clocks} onChange=${setClock} />
              <${Checkbox} label=${t.listed} value=${listed} onChange=${setListed} />
            `
            : html`<${Seats} seats=${seats} onChange=${setSeats} bots=${mode !== "pad"} levels=${kind.levels} />`
        }
        <${Checkbox} label=${t.drawOrder} value=${drawn} onChange=${setDrawn} />
        <${Rules} kind=${kind} rules=${rules} onChange=${setRules} />
        <button class="primary large">${mode === "online" ? t.createTable : t.start}</button>
      </div>
    </form>
    <${Notice} error=${error} dismiss=${dismiss} />
  `;
}

/**
 * One of the service's presets, and whatever overrides it.
 *
 * @param {{ kind: Kind, rules: { preset: string }, onChange: (rules: { preset: string }) => void }} props
 */
function Rules({ kind, rules, onChange }) {
  /** @type {{ preset: keyof typeof t.presets }[]} */
  const presets = useLoaded(kind.name, () => get(`${kind.name}/presets`)).value?.presets ?? [];
  const chosen = presets.find(({ preset }) => preset === rules.preset);
  if (!chosen) return null;
  const options = Object.fromEntries(presets.map(({ preset }) => [preset, t.presets[preset]?.name ?? preset]));
  return html`
    <${Select} label=${t.rules} value=${rules.preset} options=${options}
      onChange=${(/** @type {string} */ preset) => onChange({ preset })} />
    <p class="muted">${t.presets[chosen.preset]?.about}</p>
    <details>
      <summary>${t.houseRules}</summary>
      <${kind.HouseRules} preset=${chosen} changes=${rules}
        change=${(/** @type {object} */ more) => onChange({ ...rules, ...more })} />
    </details>
  `;
}
