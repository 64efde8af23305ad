// Comparing what someone typed with a name that the service has.

/** Whether the service would keep the one as the other. @param {string} typed @param {string} name */
export const isKeptAs = (typed, name) => typed.trim().normalize() === name;

/** @param {string} name */
export const withoutAccents = (name) => name.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

/** @param {string} name */
const folded = (name) => name.trim().replace(/\s+/g, " ").normalize().toLowerCase();

/** Whether they are spelt differently, but only in accents, and so may be one person's. @param {string} typed @param {string} name */
export const differsInAccents = (typed, name) =>
  folded(typed) !== folded(name) && withoutAccents(folded(typed)) === withoutAccents(folded(name));
