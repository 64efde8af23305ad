import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/**
 * Loads something again whenever `key` changes, and nothing while it is false.
 *
 * @template T
 * @param {string | number | false} key
 * @param {() => Promise<T>} load
 * @returns {{ value?: T, error?: unknown, last?: T }} `last` outlives its key, until the next value comes
 */
export function useLoaded(key, load) {
  const [loaded, setLoaded] = useState(/** @type {{ key?: unknown, value?: T, error?: unknown }} */ ({}));
  useEffect(() => {
    if (key === false) return;
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ key, value }),
      (error) => wanted && setLoaded({ key, error }),
    );
    return () => (wanted = false);
  }, [key]);
  return { ...(loaded.key === key && loaded), last: loaded.value };
}

/** Runs one request at a time, and keeps its refusal to be shown. */
export function useAttempt() {
  const [state, setState] = useState(/** @type {{ busy: boolean, error?: unknown }} */ ({ busy: false }));
  return {
    ...state,
    dismiss: () => setState({ busy: state.busy }),
    /** @template T @param {() => Promise<T>} request @returns {Promise<T | undefined>} */
    async attempt(request) {
      if (state.busy) return undefined;
      setState({ busy: true });
      try {
        const answer = await request();
        setState({ busy: false });
        return answer;
      } catch (error) {
        setState({ busy: false, error });
        return undefined;
      }
    },
  };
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
