/** @import { Loaded } from "../ui/hooks.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { t } from "../words/index.js";
import { read } from "./memberships.js";

export const LARGEST_PAGE = 100;

/**
 * Loads something, and again on each `revision`, but one at a time. Meanwhile the value in hand stays.
 *
 * @template T
 * @param {string | false} key
 * @param {string | number} revision
 * @param {() => Promise<T>} load
 * @returns {Loaded<T>}
 */
export function useLive(key, revision, load) {
  const [asked, setAsked] = useState(revision);
  const loaded = useLoaded(key && `${key} ${asked}`, load);
  const held = useRef({ key, value: loaded.value });
  if (held.current.key !== key || loaded.value) held.current = { key, value: loaded.value };
  const idle = Boolean(loaded.value ?? loaded.error);
  useEffect(() => {
    if (idle) setAsked(revision);
  }, [idle, revision, asked]);
  return { ...loaded, value: held.current.value };
}

/** A revision for `useLive`, and the way to raise it. @returns {[number, () => void]} */
export function useReads() {
  const [reads, setReads] = useState(0);
  return [reads, () => setReads((count) => count + 1)];
}

/** The first pages of a list. @param {string} path with a query @param {string} field that holds the items @param {number} pages */
export async function readPages(path, field, pages) {
  const items = [];
  let next;
  do {
    /** @type {Record<string, any>} */
    const page = await read(next ? `${path}&cursor=${encodeURIComponent(next)}` : path);
    items.push(...page[field]);
    next = page.next;
  } while (next && --pages > 0);
  return { items, hasMore: Boolean(next) };
}

/** @template T @typedef {{ loaded: Loaded<unknown>, items?: T[], more?: () => void }} Pages */

/** A list that grows by a page when asked, and is read whole again on news. @param {string} path @param {string} field @param {number} revision @returns {Pages<any>} */
export function usePages(path, field, revision) {
  const [wanted, setWanted] = useState({ path, pages: 1 });
  const pages = wanted.path === path ? wanted.pages : 1;
  const loaded = useLive(path, `${revision} ${pages}`, () => readPages(path, field, pages));
  const more = () => setWanted({ path, pages: pages + 1 });
  return { loaded, items: loaded.value?.items, more: loaded.value?.hasMore ? more : undefined };
}

/** What goes below such a list. @param {{ pages: Pages<unknown>, empty?: string }} props */
export const ListEnd = ({ pages: { loaded, items, more }, empty }) => html`
  <${Failure} loaded=${loaded} />
  ${!items && !loaded.error && html`<p class="muted" role="status">${t.loading}</p>`}
  ${items?.length === 0 && empty && html`<p class="muted">${empty}</p>`}
  ${more && html`<button type="button" onClick=${more}>${t.club.more}</button>`}
`;
