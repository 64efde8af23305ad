/** @import { en } from "./en.js" */

/** @param {number} count */
const turns = (count) => (count === 1 ? "un turno" : `${count} turnos`);

/** @type {typeof en.oca} */
export const oca = {
  title: "Oca",
  blurb: "El juego de la oca. Recorre la espiral hasta la casilla 63, cruzando el puente y sin caer en el pozo.",
  board: (squares) => `El tablero: una espiral de ${squares} casillas`,
  start: "Salida",
  square: (place) => `Casilla ${place}`,
  squares: {
    goose: "La Oca",
    bridge: "El Puente",
    inn: "La Posada",
    dice: "Los Dados",
    well: "El Pozo",
    maze: "El Laberinto",
    prison: "La Cárcel",
    death: "La Muerte",
  },

  legs: {
    advance: (name, to) => `${name} avanza a la ${to}.`,
    bounce: (name, to) => `${name} rebota hasta la ${to}.`,
    jump: (name, to) => `${name} salta a la ${to}.`,
    back: (name, to) => `${name} retrocede a la ${to}.`,
    repeat: (name, to) => `${name} repite y llega a la ${to}.`,
    opening: (name, to) => `${name} va directamente a la ${to}.`,
    prank: (name, to) => `A ${name} le toca irse a la ${to}.`,
    blocked: (name, to) => `La casilla está ocupada, y ${name} vuelve a la ${to}.`,
  },
  rhymes: {
    goose: "¡De oca a oca y tiro porque me toca!",
    bridge: "¡De puente a puente y tiro porque me lleva la corriente!",
    dice: "¡De dado a dado y tiro porque me ha tocado!",
  },
  throwAgain: "¡Y vuelve a tirar!",
  rests: (name, count) => `${name} perderá ${turns(count)}.`,
  isTrapped: (name) => `${name} no sale hasta que llegue alguien.`,
  isReleased: (name) => `${name} queda libre.`,
  misses: (name, place) => `${name} pierde un turno en la ${place}.`,

  toWin: "Ganar",
  chances: "Probabilidad de ganar",
  draw: (chance) => `No gana nadie: ${chance}`,
  trapped: "sin poder salir",
  resting: (count) => `pierde ${turns(count)}`,
  move: "Mover",
  command: "Escribe una orden",
  send: "Enviar",
  badCommand: (line, example) => `No se puede jugar «${line}». Envía una sola orden, como «${example}», o «ayuda».`,
  tryThis: (example) => `Prueba con «${example}».`,
  ownPieceOnly:
    "Aquí una orden solo mueve tu propia ficha. Los demás entran por el enlace de la mesa, antes de empezar.",
  addExample: "agregar jugador Sara",
  moveExample: (rest) => `mover ${rest}`,

  legend: "Cómo se juega este tablero",
  dice: (count, faces) => `${count === 1 ? "Un dado" : "Dos dados"} de ${faces} caras.`,
  landToWin: (last) => `Gana quien cae justo en la ${last}. Si te pasas, rebotas.`,
  reachToWin: (last) => `Gana quien llega a la ${last}, aunque se pase.`,
  effects: {
    jump: "Saltas hacia delante.",
    back: "Retrocedes.",
    throwAgain: "Vuelves a tirar.",
    repeat: "Avanzas otro tanto.",
    rest: (count) => `Pierdes ${turns(count)}.`,
    trap: "Esperas a que llegue otra ficha.",
  },
  opening: (dice, to) => `Desde la Salida, con ${dice.join(" y ")} vas directamente a la ${to}.`,

  oneDieFrom: "Un dado desde la casilla",
  oneDie: (square) => `Desde la casilla ${square}, con el borde de puntos, se tira un solo dado.`,
  diceCount: "Dados",
  dieFaces: "Caras de cada dado",
  lastSquare: "Última casilla",
  exactFinish: "A la última casilla solo se llega con el número justo",
  pauses: "Turnos perdidos tras un salto",
  occupied: "En una casilla ocupada",
  occupations: {
    share: "Las fichas la comparten",
    prank: "La otra ficha va a donde estabas",
    blocked: "Vuelves a donde estabas",
  },
};
