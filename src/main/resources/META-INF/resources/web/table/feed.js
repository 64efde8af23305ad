/** @import { Game, GameEvent } from "../api/types.js" */
/** @import { Kind } from "./types.js" */
import { get, pause, post, Refusal } from "../api/request.js";
import { follow } from "../api/stream.js";
import { noteServiceTime, secondsUntil } from "./clock.js";
import { HeldEvents } from "./held-events.js";
import { forget, memoryOf, playsFor, remember } from "./memory.js";
import { paced } from "./pace.js";

const RETRY_MS = 2000;

/**
 * @typedef {object} Scene
 * @property {Game} [game]
 * @property {GameEvent[]} log
 * @property {GameEvent} [event]
 * @property {boolean} settled
 * @property {boolean} [cutOff] whether the service is out of reach
 * @property {Refusal} [gone]
 */

/**
 * Keeps one game on screen. Events come from answers and from the stream alike, and play out one by one. When none is
 * left the screen takes the service's own picture of the game, so nothing that playback shows can stay wrong.
 */
export class Feed {
  /** @type {Scene} */ scene = { log: [], settled: false };
  /** @type {HeldEvents} */ #events;
  /** @type {Game | undefined} */ #latest;
  /** @type {(() => void) | undefined} */ #unfollow;
  #stale = true;
  #wasCutOff = false;
  #running = false;
  #acting = false;
  #closed = false;

  /** @param {Kind} kind @param {string} id @param {(scene: Scene) => void} onScene */
  constructor(kind, id, onScene) {
    this.kind = kind;
    this.id = id;
    this.path = `${kind.name}/${id}`;
    this.onScene = onScene;
    this.#events = new HeldEvents(this.path);
  }

  /** @returns {() => void} what closes it */
  open() {
    this.#run();
    return () => this.#close();
  }

  /** @param {string} action @param {object | string} body @param {number} [version] @returns {Promise<Game>} */
  async act(action, body, version) {
    this.#acting = true;
    try {
      const answer = await post(`${this.path}/${action}`, body, { token: memoryOf(this.id)?.seat?.token, version });
      if (answer.id === this.id) this.#accept(answer);
      return answer;
    } catch (error) {
      if (this.#latest && error instanceof Refusal && error.code === "token-required") {
        remember(this.#latest, { seat: undefined });
      }
      this.#stale = true;
      throw error;
    } finally {
      this.#acting = false;
      this.#run();
    }
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    while (!this.#closed && !this.#acting) {
      const next = this.#events.list[this.scene.log.length];
      if (this.#events.lost) {
        this.#startAgain();
      } else if (this.#stale || this.#latest?.version !== this.#events.list.length) {
        await this.#catchUp().catch((error) => this.#fail(error));
      } else if (!this.scene.game) {
        this.#begin(this.#latest);
      } else if (next) {
        await this.#playOut(next, this.#latest);
      } else {
        this.#show({ game: this.#latest, event: undefined, settled: true });
        break;
      }
    }
    this.#running = false;
  }

  #startAgain() {
    this.#stopFollowing();
    this.#events = new HeldEvents(this.path);
    this.#latest = undefined;
    this.#show({ game: undefined, log: [], event: undefined, settled: false });
  }

  async #catchUp() {
    this.#stale = false;
    if (this.#wasCutOff) await this.#events.verify();
    this.#wasCutOff = Boolean(this.scene.cutOff);
    const game = await get(this.path);
    await this.#events.fill(game.version);
    this.#accept(game);
  }

  /** @param {unknown} error */
  async #fail(error) {
    this.#stale = true;
    if (error instanceof Refusal && error.code.endsWith("not-found")) {
      forget(this.id);
      this.#show({ gone: error });
      this.#close();
    } else {
      this.#wasCutOff = true;
      this.#show({ cutOff: true });
      this.#stopFollowing();
      await pause(RETRY_MS);
    }
  }

  /** @param {Game} game */
  #accept(game) {
    const events = /** @type {GameEvent[]} */ (game.events ?? []);
    this.#events.add(events);
    if (events[0]) noteServiceTime(events[0].at);
    if (game.version >= (this.#latest?.version ?? 0)) this.#latest = game;
    remember(game);
    if (!this.#closed) this.#unfollow ??= this.#follow();
  }

  #follow() {
    return follow(this.path, {
      after: () => this.#events.list.length,
      onOpen: () => {
        this.#show({ cutOff: false });
        this.#stale ||= this.#wasCutOff;
        this.#run();
      },
      onEvent: (event) => {
        this.#events.add([event]);
        this.#run();
      },
      onReset: () => {
        this.#events.lost = true;
        this.#run();
      },
      onBreak: (refused) => {
        const over = this.#latest?.status === "finished";
        this.#wasCutOff = true;
        this.#show({ cutOff: !over });
        if (refused && over) {
          this.#stopFollowing();
        } else if (refused) {
          this.#stale = true;
          this.#run();
        }
      },
    });
  }

  /** Skips to the present, unless only the computer has moved: then its first turns play out. @param {Game} game */
  #begin(game) {
    const start = this.#events.list.findIndex((event) => event.type === "started");
    const byComputer = (/** @type {GameEvent} */ event) =>
      game.players.some((player) => player.bot && player.name === event.player);
    const fresh = game.status === "playing" && this.#events.list.slice(start + 1).every(byComputer);
    this.#show({ game, log: this.#events.list.slice(0, fresh ? start : undefined) });
  }

  /** @param {GameEvent} event @param {Game} latest */
  async #playOut(event, latest) {
    const before = event.type === "started" ? this.kind.rewind(latest) : this.scene.game;
    const frames = this.kind.frames(before, event, playsFor(before, event.player));
    const last = frames.pop() ?? { game: before, ms: 0 };
    const wait = (/** @type {number} */ ms) => paced(holdsUpClock(event, latest) ? 0 : ms);
    for (const { game, ms } of frames) {
      this.#show({ game, event, settled: false });
      await wait(ms);
    }
    this.#show({ game: last.game, event, settled: false, log: [...this.scene.log, event] });
    await wait(last.ms);
  }

  /** @param {Partial<Scene>} change */
  #show(change) {
    this.scene = { ...this.scene, ...change };
    if (!this.#closed) this.onScene(this.scene);
  }

  #stopFollowing() {
    this.#unfollow?.();
    this.#unfollow = undefined;
  }

  #close() {
    this.#closed = true;
    this.#stopFollowing();
  }
}

/** Playing out others' moves may use a quarter of the next player's time. @param {GameEvent} event @param {Game} game */
const holdsUpClock = (event, { turn, turnSeconds = 0 }) =>
  turn?.deadline !== undefined && turn.player !== event.player && secondsUntil(turn.deadline) < 0.75 * turnSeconds;
