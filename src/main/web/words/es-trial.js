/** @import { trial as english } from "./en-trial.js" */

/** @type {typeof english} */
export const trial = {
  title: "Prueba",
  about: (games) =>
    `La prueba de un programa en ${games === 1 ? "1 partida" : `${games.toLocaleString("es")} partidas`} de Generala.`,
  underWay: (step) => `El programa va por el paso ${step}. Su informe aparecerá aquí cuando termine.`,
  verdict: (par) => `Es lo que promedia una vez descontada la suerte. El juego perfecto promedia ${par}.`,
  onTheseDice: "Con estos dados",
  program: "Este programa",
  totals: "Totales",
  spread: (low, high, mean) =>
    `Las partidas terminaron con entre ${low} y ${high} puntos. La línea de trazos es su media, ${mean}.`,
  situation: (rollsLeft, served) => `${served ? "Servido. " : ""}Tiros que quedan: ${rollsLeft}.`,
  open: (boxes) => `Libres: ${boxes}.`,
  played: "Jugó:",
  seed: "Semilla:",

  programs: "Programas",
  toRanking: "Clasificación de los programas de los miembros",
  aboutRanking:
    "La última prueba de cada miembro: 1000 partidas de Generala que su programa juega con los mismos dados.",
  attempts: "Intentos",
  noneYet: "Ningún programa ha terminado aquí una prueba todavía.",
};
