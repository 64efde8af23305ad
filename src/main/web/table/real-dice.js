/** @import { Game } from "../api/types.js" */
import { useEffect, useState } from "preact/hooks";
import { Checkbox } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { linkTo, memoryOf, remember } from "./memory.js";

/**
 * Whether this browser enters real dice, and the box to change that. The page's link says so, and failing that the
 * game: a rated one allows them only where an organiser chose them.
 *
 * @param {Game} game
 * @param {() => boolean} [seemsSo] by its moves
 */
export function useRealDice(game, seemsSo = () => false) {
  const allowed = game.dicePolicy === "any";
  const [real, setReal] = useState(
    () => allowed && (location.hash.includes("/pad") || (memoryOf(game.id)?.pad ?? (game.rated || seemsSo()))),
  );
  useEffect(() => {
    history.replaceState(null, "", linkTo(game, real));
    if (real || memoryOf(game.id)?.pad) remember(game, { pad: real });
  }, [real]);
  const diceSwitch =
    allowed &&
    game.status !== "finished" &&
    html`<${Checkbox} label=${t.realDice} value=${real} onChange=${setReal} />`;
  return { real, diceSwitch };
}
