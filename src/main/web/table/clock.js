import { useState } from "preact/hooks";
import { get } from "../api/request.js";
import { useInterval } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { perTurn, t } from "../words/index.js";

const URGENT_SECONDS = 10;
const DAY = 86_400;
const CLOCKS = [30, 60, 120, 300, 3600, DAY, 2 * DAY, 3 * DAY, 7 * DAY];

/** The clocks that a form offers, by their seconds. */
export const clockOptions = () => ({
  0: t.noClock,
  ...Object.fromEntries(CLOCKS.map((seconds) => [seconds, perTurn(seconds)])),
});

let skewMs = 0;

/** A device's clock may be minutes out, so deadlines are read on the service's. */
export async function setClock() {
  const asked = Date.now();
  const { now } = await get("clock");
  // Half the way back, unless the time went on retries.
  skewMs = Date.parse(now) + Math.min(500, (Date.now() - asked) / 2) - Date.now();
}

/** @param {string} deadline */
export const secondsUntil = (deadline) => Math.max(0, Math.round((Date.parse(deadline) - Date.now() - skewMs) / 1000));

/** The time left in a turn. @param {{ deadline: string }} props */
export function Clock({ deadline }) {
  const [, tick] = useState({});
  useInterval(500, () => tick({}));
  useInterval(60_000, setClock);
  const seconds = secondsUntil(deadline);
  const left =
    seconds >= 2 * DAY
      ? t.days(Math.round(seconds / DAY))
      : seconds >= 3600
        ? `${Math.round(seconds / 3600)} h`
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return html`
    <span class=${classes({ clock: true, urgent: seconds <= URGENT_SECONDS })} role="timer" aria-label=${t.timeLeft}>
      <${Icon} name="clock" />${left}
    </span>
  `;
}
