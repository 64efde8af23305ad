/** @import { Game, GameEvent } from "../api/types.js" */
/** @import { Kind, Scene } from "./types.js" */
import { get, hasCode, pause, unlessOutage } from "../api/request.js";
import { follow } from "../api/stream.js";
import { secondsUntil, setClock } from "./clock.js";
import { HeldEvents } from "./held-events.js";
import { forget, memoryOf, playsFor, remember } from "./memory.js";
import { isComputer } from "./log.js";
import { Pacer } from "./pace.js";
import { checkSeat, mayChangeSeat } from "./seat.js";

const RETRY_MS = 2000;

/**
 * Keeps one game on screen. Events come from answers and from the stream alike, and play out one by one. When none is
 * left the screen takes the service's own picture of the game, so nothing that playback shows can stay wrong.
 */
export class Feed {
  /** @type {Scene} */ scene = { log: [], settled: false };
  pacer = new Pacer();
  /** @type {HeldEvents} */ #events;
  /** @type {Game | undefined} */ #latest;
  /** @type {(() => void) | undefined} */ #unfollow;
  #stale = true;
  #wasCutOff = false;
  #seatInDoubt = true;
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

  /** Shows what a request does to the game. @param {() => Promise<Game>} request */
  async act(request) {
    this.#acting = true;
    try {
      const answer = await request();
      if (answer.id === this.id) this.#accept(answer, { watched: false });
      this.scene = { ...this.scene, answer };
      return answer;
    } catch (error) {
      this.#seatInDoubt = this.#stale = true;
      throw error;
    } finally {
      this.#acting = false;
      this.#run();
    }
  }

  /** Looks for news of a finished game, once its stream has ended. */
  poll() {
    this.#stale ||= !this.#unfollow;
    this.#run();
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
      } else if (next && this.pacer.skipping) {
        this.scene = { ...this.scene, log: [...this.#events.list] };
      } else if (next) {
        await this.#playOut(next, this.#latest);
      } else {
        this.pacer.skipping = false;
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
    this.#seatInDoubt = true;
    this.#show({ game: undefined, log: [], event: undefined, answer: undefined, settled: false });
  }

  async #catchUp() {
    this.#stale = false;
    if (this.#wasCutOff) await this.#events.verify();
    this.#wasCutOff = Boolean(this.scene.cutOff);
    const game = await get(this.path);
    const known = this.#latest?.version;
    await this.#events.fill(game.version);
    if (known === undefined && game.turnSeconds) await setClock().catch(unlessOutage);
    if (this.#seatInDoubt || this.#events.list.slice(known).some((event) => mayChangeSeat(game, event))) {
      await checkSeat(game).catch(unlessOutage);
      this.#seatInDoubt = false;
    }
    this.#accept(game);
  }

  /** @param {unknown} error */
  async #fail(error) {
    this.#stale = true;
    if (hasCode(error, "game-not-found") || hasCode(error, "not-found")) {
      if (hasCode(error, "game-not-found") && memoryOf(this.id)?.game === this.kind.name) forget(this.id);
      this.#show({ gone: error });
      this.#close();
    } else {
      this.#wasCutOff = true;
      this.#show({ cutOff: true });
      this.#stopFollowing();
      await pause(RETRY_MS);
    }
  }

  /** @param {Game} game @param {{ watched: false }} [more] */
  #accept(game, more) {
    this.#events.add(/** @type {GameEvent[]} */ (game.events ?? []));
    if (game.version >= (this.#latest?.version ?? 0)) this.#latest = game;
    remember(this.#latest ?? game, more);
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
      onEvent: (/** @type {GameEvent} */ event) => {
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
    const moves = this.#events.list.slice(start + 1);
    const fresh = game.status === "playing" && moves.every((event) => isComputer(game, event.player));
    this.#show({ game, log: this.#events.list.slice(0, fresh ? start : undefined) });
  }

  /** @param {GameEvent} event @param {Game} latest */
  async #playOut(event, latest) {
    const before = event.type === "started" ? this.kind.rewind(latest) : this.scene.game;
    const frames = this.kind.frames(before, event, playsFor(before, event.player));
    const last = frames.pop() ?? { game: before, ms: 0 };
    const backlog = latest.version - event.seq + 1;
    const wait = (/** @type {number} */ ms) => this.pacer.wait(holdsUpClock(event, latest) ? 0 : ms, backlog);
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
