// What this browser remembers. Where storage is blocked or full, it lasts until the page closes.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** Every drawing asks for the list of games, which is too long to parse each time. @type {Map<string, { text: string, value: any }>} */
const parsed = new Map();

/** The value is shared: do not change it. @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? fallback);
  try {
    const text = localStorage.getItem(`cubilete.${key}`) ?? "null";
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: JSON.parse(text) });
    return parsed.get(key)?.value ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(`cubilete.${key}`);
    else localStorage.setItem(`cubilete.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
