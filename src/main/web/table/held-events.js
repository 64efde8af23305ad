/** @import { GameEvent } from "../api/types.js" */
import { get } from "../api/request.js";

/** This page's copy of a game's log. It is `lost` once a failover has cut the log, or an erasure has changed its names. */
export class HeldEvents {
  /** @type {GameEvent[]} */ list = [];
  lost = false;
  /** The version that the game had when the copy was begun. @type {number | undefined} */ #begun;

  /** @param {string} path the game's */
  constructor(path) {
    this.path = path;
  }

  /** Repeats and events past a gap are dropped: `fill` fetches what is missing. @param {GameEvent[]} events */
  add(events) {
    for (const event of events) {
      this.lost ||= event.type === "anonymised" && event.seq > (this.#begun ?? 0);
      if (event.seq === this.list.length + 1) this.list.push(event);
    }
  }

  /** @param {number} version */
  async fill(version) {
    this.#begun ??= version;
    while (!this.lost && this.list.length < version) {
      const { events } = await get(`${this.path}/events?after=${this.list.length}&limit=1000`);
      this.lost ||= events.length === 0;
      this.add(events);
    }
  }

  /** A stream that is opened anew cannot tell that other events have taken the same numbers. */
  async verify() {
    const last = this.list.at(-1);
    if (!last) return;
    const { events } = await get(`${this.path}/events?after=${last.seq - 1}&limit=1`);
    this.lost ||= events[0]?.at !== last.at;
  }
}
