/** @import * as english from "./en-recovery.js" */

/** @type {typeof english.recovery} */
export const recovery = {
  keep: "Guarda tu enlace de recuperación",
  about:
    "Te deja organizar el club desde cualquier teléfono, si pierdes este. Sirve diez años, a quien lo tenga, así que no lo compartas.",
  link: "Enlace de recuperación",
  download: "Guardar en un archivo",
  kept: "Ya lo guardé",
  renew: "Nuevo enlace de recuperación",
  renewing: {
    title: "¿Crear un enlace de recuperación nuevo?",
    text: "El que tuvieras antes dejará de servir.",
    yes: "Crearlo",
  },
};
