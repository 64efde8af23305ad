import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { get, isOutage } from "../api/request.js";

const SLOW_MS = 700;
const PROBE_MS = 4000;

/** `last` outlives its key, until the next value comes. @template T @typedef {{ value?: T, error?: unknown, last?: T, retry: () => void }} Loaded */

/**
 * Loads something again whenever `key` changes, and nothing while it is false.
 *
 * @template T
 * @param {string | number | false} key
 * @param {() => Promise<T>} load
 * @returns {Loaded<T>}
 */
export function useLoaded(key, load) {
  const [loaded, setLoaded] = useState(/** @type {{ key?: unknown, value?: T, error?: unknown }} */ ({}));
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (key === false) return;
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ key, value }),
      (error) => wanted && setLoaded({ key, error }),
    );
    return () => (wanted = false);
  }, [key, tries]);

  function retry() {
    setLoaded({});
    setTries(tries + 1);
  }

  return { ...(loaded.key === key && loaded), last: loaded.value, retry };
}

/** Runs one request at a time. It keeps a refusal to be shown, and the news of an outage for as long as that lasts. */
export function useAttempt() {
  const [state, setState] = useState(/** @type {{ busy?: boolean, slow?: boolean, error?: unknown }} */ ({}));
  // The state would be a drawing behind.
  const running = useRef(false);
  const dismiss = () => setState((now) => ({ ...now, error: undefined }));
  useInterval(isOutage(state.error) && PROBE_MS, () =>
    get("clock").then(() => setState((now) => (isOutage(now.error) ? {} : now))),
  );
  return {
    ...state,
    dismiss,
    /** @template T @param {() => Promise<T>} request @returns {Promise<T | undefined>} */
    async attempt(request) {
      if (running.current) return undefined;
      running.current = true;
      setState({ busy: true });
      const timer = setTimeout(() => setState({ busy: true, slow: true }), SLOW_MS);
      try {
        const answer = await request();
        setState({});
        return answer;
      } catch (error) {
        setState({ error });
        return undefined;
      } finally {
        clearTimeout(timer);
        running.current = false;
      }
    },
  };
}

/**
 * Does something again and again while the page is in sight, one run at a time. A run that fails is left for the next.
 *
 * @param {number | false} ms between runs; false for none
 * @param {() => unknown} action
 */
export function useInterval(ms, action) {
  const latest = useRef(action);
  latest.current = action;
  useEffect(() => {
    if (ms === false) return;
    let running = false;
    const timer = setInterval(async () => {
      if (running || document.hidden) return;
      running = true;
      await Promise.allSettled([latest.current()]);
      running = false;
    }, ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/** A figure that grows every so often, while the page is in sight. @param {number} ms */
export function useTicks(ms) {
  const [ticks, setTicks] = useState(0);
  useInterval(ms, () => setTicks(ticks + 1));
  return ticks;
}

/** An element's size in rem, and the `ref` to give it. */
export function useSize() {
  const [element, ref] = useState(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!element) return;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const measure = () => setSize({ width: element.clientWidth / rem, height: element.clientHeight / rem });
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return { ref, ...size };
}

/** Shortcuts, which rest while someone types or answers a question. @param {Record<string, () => void>} keys */
export function useKeys(keys) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const typing = /** @type {Element} */ (event.target).closest("input:not([type=checkbox]), select, dialog");
      if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat) {
        keys[event.key.toLowerCase()]?.();
      }
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  });
}

/** @param {string} [title] */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Cubilete` : "Cubilete";
  }, [title]);
}
