/** @import * as english from "./en-lobby.js" */

const list = new Intl.ListFormat("es");

/** @type {typeof english.lobby} */
export const lobby = {
  tableOf: (game) => `Mesa de ${game}`,
  invitation: "Envía este enlace a los demás",
  qrCode: "El enlace como código QR",
  copy: "Copiar",
  copied: "Copiado",
  host: "Organiza",
  you: "Tú",
  join: "Unirse",
  leave: "Dejar la mesa",
  invited: "Con invitación",
  asksForRematch: (host) => `${host} pide la revancha.`,
  rematchWithdrawn: "Quien pidió esta revancha se fue.",
  hostLeft: "Quien propuso esta partida se fue, así que no se jugará.",
  nobodyLeft: "Nadie más va a jugar esta partida.",
  declined: "Sin rival",
  declinedBy: (names) => `${list.format(names)} ${names.length === 1 ? "rechazó" : "rechazaron"} la invitación.`,
  closeTable: "Cerrar la mesa",
  leavingLast: {
    title: "¿Borrar la mesa?",
    text: "Eres la última persona, así que se borra al irte, y su enlace deja de servir.",
    yes: "Irme y borrarla",
  },
  callingOff: {
    title: "¿Retirar la invitación?",
    text: "Nadie aceptó todavía, así que la partida no se jugará.",
    yes: "Retirarla",
  },
  leavingAsHost: {
    title: "¿Dejar tu mesa?",
    text: "Pasa a organizarla la siguiente persona que se haya sentado.",
    yes: "Dejarla",
  },
  seatedAlike: (name, other) => ({
    title: `¿Eres ${other}?`,
    text: `${other} ya tiene asiento aquí, en otro navegador.`,
    yes: `No, unirme como ${name}`,
    no: "Volver",
  }),
  accept: "Aceptar",
  decline: "Rechazar",
  removed: "Ya no tienes asiento en esta mesa.",
  tableFull: "La mesa está llena.",
  seatsKept: "Los asientos de esta revancha son de quienes jugaron la partida anterior.",
  startAlone: "¿Empezar con un solo jugador?",
  startWithout: (names) => `¿Empezar sin ${list.format(names)}?`,
  nobodyJoinsLater: "Quien llegue después solo podrá mirar.",
  youMayStartIn: (seconds) => `Si no lo hace, podrás empezarla tú en ${seconds} s.`,
  startAnyway: "Empezar igual",
  waitingFor: (host) => `Esperando a que ${host} empiece la partida.`,
};
