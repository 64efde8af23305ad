// Short names for the contract's schemas. The type check generates "contract" from openapi/openapi.yaml.

/** @typedef {import("contract").components["schemas"]} Schemas */
/** @typedef {Schemas["GeneralaGame"]} Generala */
/** @typedef {Schemas["OcaGame"]} Oca */
/** @typedef {Generala | Oca} Game */
/** @typedef {Game["players"][number]} Player */
/** @typedef {Schemas["GeneralaBox"]} Box */
/** As one who may read it gets it. @typedef {Required<Omit<Schemas["Club"], "member">>} Club */
/** @typedef {Schemas["Member"]} Member */
/** @typedef {Schemas["ClubGame"]} ClubGame */
/** @typedef {Schemas["Tournament"] & Required<Pick<Schemas["Tournament"], "schedule" | "standings">>} Tournament */

/**
 * An event has only the fields of its type. They are typed as present, so read them after switching on `type`.
 *
 * @typedef {Required<Omit<Schemas["GeneralaEvent"], "from"> & Schemas["OcaEvent"]>} GameEvent
 */

export {};
