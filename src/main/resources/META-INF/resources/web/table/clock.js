import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { t } from "../words/index.js";

const URGENT_SECONDS = 10;

let skewMs = 0;

/** A device's clock may be minutes out, so deadlines are read on the service's. @param {string} now */
export function noteServiceTime(now) {
  skewMs = Date.parse(now) - Date.now();
}

/** @param {string} deadline */
export const secondsUntil = (deadline) => Math.max(0, Math.round((Date.parse(deadline) - Date.now() - skewMs) / 1000));

/** The time left in a turn. @param {{ deadline: string }} props */
export function Clock({ deadline }) {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = secondsUntil(deadline);
  const left =
    seconds >= 3600
      ? `${Math.round(seconds / 3600)} h`
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return html`
    <span class=${classes({ clock: true, urgent: seconds <= URGENT_SECONDS })} role="timer" aria-label=${t.timeLeft}>
      <${Icon} name="clock" />${left}
    </span>
  `;
}
