/** @import { Kind } from "../table/types.js" */
/** @import { Seat } from "./seats.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/request.js";
import { keep, recall } from "../storage.js";
import { clockOptions } from "../table/clock.js";
import { enter } from "../table/memory.js";
import { Checkbox, Faults, NameField, Select, showFault, submits } from "../ui/fields.js";
import { useAttempt, useLoaded, useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { explain, explainFault, Failure } from "../ui/notice.js";
import { t } from "../words/index.js";
import { createGame } from "./create.js";
import { presetsOf, Rules } from "./rules.js";
import { Seats } from "./seats.js";

/** What the form holds. It is stored as it is typed, so it outlives Back and a reload. @param {Kind} kind @param {string} mode */
function useDraft(kind, mode) {
  const key = `setup.${kind.name}.${mode}`;
  const blank = {
    seats: /** @type {Seat[]} */ ([{ name: recall("name", "") }, { name: "" }]),
    rules: kind.usual.rules,
    drawn: true,
    hints: true,
    clock: "120",
    listed: false,
  };
  const [edits, setEdits] = useState(recall(key, {}));
  const set = (/** @type {keyof typeof blank} */ field) => (/** @type {unknown} */ value) => {
    keep(key, { ...edits, [field]: value });
    setEdits({ ...edits, [field]: value });
  };
  return { draft: { ...blank, ...edits }, set };
}

/** A sentence for each field that a refusal is about. @param {unknown} error @param {string[]} players */
function faultsOf(error, players) {
  if (!(error instanceof Refusal)) return {};
  if (error.code === "player-exists")
    return { [`players[${players.lastIndexOf(String(error.params.player))}]`]: explain(error) };
  return Object.fromEntries(error.faults.map((fault) => [fault.field, explainFault(fault)]));
}

/** The form for a game at one screen, online, or with real dice. @param {{ kind: Kind, mode?: string }} props */
export function Setup({ kind, mode: asked }) {
  const mode = kind.modes.find((each) => each === asked) ?? "local";
  const online = mode === "online";
  const { draft, set } = useDraft(kind, mode);
  const [ownName, setName] = useState(recall("name", ""));
  const presets = useLoaded(kind.name, () => presetsOf(kind));
  const preset = presets.value?.find((each) => each.preset === draft.rules.preset);
  const { attempt, slow, error } = useAttempt();
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useTitle(`${t[kind.name].title}: ${t.modes[mode].name}`);
  useEffect(() => showFault(form.current), [error]);

  /** @param {string} typed */
  function rename(typed) {
    keep("name", typed);
    setName(typed);
  }

  /** @type {Seat[]} */
  const seats = online ? [{ name: ownName }] : draft.seats;
  const players = seats.flatMap(({ bot, name = "" }, index) =>
    bot ? [] : [name.trim() || (online ? "" : t.player(index + 1))],
  );
  const create = () =>
    attempt(async () => {
      const settings = {
        players,
        rules: kind.rulesOf(draft.rules, preset),
        order: draft.drawn ? "drawn" : "asListed",
        advice: draft.hints,
        ...(mode === "pad" && { dicePolicy: "any" }),
        ...(online && { access: "seats", lobby: true, public: draft.listed, turnSeconds: Number(draft.clock) || null }),
      };
      const bots = seats.flatMap((seat) => seat.bot ?? []);
      enter(await createGame(kind, settings, bots), { pad: mode === "pad" });
    });

  const faults = faultsOf(error, players);
  const isAtField = Object.keys(faults).some((name) => form.current?.elements.namedItem(name));
  return html`
    <form ref=${form} class="narrow panel sheet" novalidate onSubmit=${submits(create)}>
      <div class="art felt"><${kind.Art} /></div>
      <${Faults.Provider} value=${faults}>
        <div class="stack">
          <h1>${t[kind.name].title}: ${t.modes[mode].name}</h1>
          <p class="muted">${t.modes[mode].about}</p>
          ${
            online
              ? html`
                  <${NameField} label=${t.yourName} name="players[0]" value=${ownName} onChange=${rename} required />
                  <${Select} label=${t.clock} value=${draft.clock} options=${clockOptions()} onChange=${set("clock")} />
                  ${(draft.listed || draft.clock !== "0") && html`<p class="muted small">${t.clockRule}</p>`}
                  <${Checkbox} label=${t.listed} value=${draft.listed} onChange=${set("listed")} />
                `
              : html`<${Seats} seats=${draft.seats} onChange=${set("seats")} bots=${mode !== "pad"} levels=${kind.choices} />`
          }
          <${Checkbox} label=${t.drawOrder} value=${draft.drawn} onChange=${set("drawn")} />
          ${kind.choices && mode !== "pad" && html`<${Checkbox} label=${t.allowHints} value=${draft.hints} onChange=${set("hints")} />`}
          <${Failure} loaded=${presets} />
          ${preset && html`<${Rules} kind=${kind} presets=${presets.value} preset=${preset} rules=${draft.rules} onChange=${set("rules")} />`}
          ${Boolean(error) && !isAtField && html`<p class="fault" role="alert">${explain(error)}</p>`}
          <button class="primary large" disabled=${!preset}>${slow ? t.sending : online ? t.createTable : t.start}</button>
        </div>
      <//>
    </form>
  `;
}
