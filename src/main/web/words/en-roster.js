/** @import { Asking } from "./en-club.js" */
/** @import { OfName, OfNames } from "./types.js" */

export const roster = {
  /** @type {OfName} */
  noHeading: (line) =>
    `The file begins “${line}”, and no heading of names was found. Type the heading or say that it has none.`,
  /** @type {OfName} */ listedTwice: (name) => `${name} is listed twice.`,
  /** @type {OfName} */ alreadyMembers: (names) => `Members already: ${names}.`,
  /** @type {OfName} */ lineIgnored: (line) => `Ignored above the heading: ${line}`,
  /** @type {OfName} */ nobodyAdded: (why) => `Nobody was added. ${why}`,
  /** @type {OfName} */
  whichHeading: (text) =>
    `“${text}” leaves it unclear where the names are. Type their heading above, or mend the file.`,
  /** @type {OfName} */
  isHeading: (line) => `“${line}” looks like a heading. Tick that the file has one, or delete that line.`,
  /** @type {OfNames} */ alike: (name, member) => `${name} is almost the same as ${member}.`,
  /** @type {Asking} */
  addingAlike: (text) => ({ title: "Are these different people?", text, yes: "Yes, add them" }),
  /** @type {(name: string, member: string) => ReturnType<Asking> & { no: string }} */
  joiningAlike: (name, member) => ({
    title: `Are you ${member}?`,
    text: `${member} is a member already. If that is you, sign in with a code, and keep your results.`,
    yes: `No, join as ${name}`,
    no: "Go back",
  }),
};
