// The fields that founding a club and changing it share.
/** @import { Club } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
import { Refusal } from "../api/request.js";
import { presetsOf, Rules } from "../start/rules.js";
import { Select } from "../ui/fields.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** The forms of house rules name their fields as a game's request does. @param {unknown} error @returns {never} */
export function asForOneGame(error) {
  if (error instanceof Refusal) {
    for (const fault of error.faults) fault.field = fault.field.replace(/^rules\.(generala|oca)\b/, "rules");
  }
  throw error;
}

/** Rules in full, as their preset and what differs from it. What follows from other fields is left to follow again. @param {any} rules @param {any[]} presets */
function changesIn({ preset, ...rules }, presets) {
  const usual = presets.find((each) => each.preset === preset) ?? {};
  /** @type {Record<string, unknown>} */
  const implied = {
    turnOrder: rules.turnOrder,
    maxSuppliedDie: usual.maxSuppliedDie === usual.dieFaces && rules.dieFaces,
    rounds: Math.min(usual.rounds, rules.boxes?.length),
  };
  const differing = Object.entries(rules).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(usual[field]) && value !== implied[field],
  );
  return { preset, ...Object.fromEntries(differing) };
}

/**
 * A form for the rules of each game.
 *
 * @param {Kind[]} kinds
 * @param {Record<string, any>} edits by kind
 * @param {(kind: string) => (rules: object) => void} set
 * @param {Club["rules"]} [present] what it starts from, if not the usual ones
 */
export function useRules(kinds, edits, set, present) {
  const loaded = useLoaded("presets", () => Promise.all(kinds.map(presetsOf)));
  const games = kinds.map((kind, index) => {
    const presets = loaded.value?.[index] ?? [];
    const rules = edits[kind.name] ?? (present ? changesIn(present[kind.name], presets) : kind.usual.rules);
    return { kind, rules, presets, preset: presets.find((each) => each.preset === rules.preset) };
  });
  const forms = games.map(
    (game) => html`
      <fieldset class="stack">
        <legend>${t[game.kind.name].title}</legend>
        <${Rules} ...${game} onChange=${set(game.kind.name)} />
      </fieldset>
    `,
  );
  const wanted = games.filter(({ kind }) => !present || edits[kind.name]);
  const rules = () =>
    Object.fromEntries(wanted.map((game) => [game.kind.name, game.kind.rulesOf(game.rules, game.preset)]));
  return { loaded, forms, rules };
}

/** If anyone could join, anyone could see it, so each choice may move the other. @param {{ join: string, read: string, onChange: (access: object) => void }} props */
export const Access = ({ join, read, onChange }) => html`
  <${Select} label=${t.club.whoJoins} value=${join} options=${t.club.joinPolicies}
    onChange=${(/** @type {string} */ who) => onChange({ join: who, read: who === "open" ? "anyone" : read })} />
  <${Select} label=${t.records.whoReads} value=${read} options=${t.records.readPolicies}
    onChange=${(/** @type {string} */ who) => onChange({ read: who, join: who === "members" ? "organiser" : join })} />
`;
