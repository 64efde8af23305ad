/** @import * as english from "./en-records.js" */
import { counted } from "./es-club.js";

/** @type {typeof english.records} */
export const records = {
  title: "Todos los resultados",
  toManage: "Resultados, importación y copia",
  none: "Aún no hay resultados.",
  seeGame: "Ver",
  recorded: "Jugada fuera",
  yourRank: (rank) => `Tu puesto: ${rank}`,
  minGames: "Solo quienes tengan al menos estas partidas",
  deleteWhich: (day) => `Borrar el resultado del ${day}`,
  reallyDelete: "¿Borrar este resultado?",

  writeDown: "Anotar una partida",
  aboutWriting: "Para una que se jugó fuera.",
  day: "Día",
  totalOf: (name) => `Total de ${name}`,
  winner: "Ganó",
  byTotals: "El total más alto",
  addResult: "Añadir el resultado",
  added: "Añadido.",
  tickPlayers: "Marca a quienes jugaron.",

  importSheet: "Importar una hoja",
  aboutSheet:
    "Una columna «fecha», y una por miembro con sus totales. También sirve una copia. Las partidas que el club ya tiene se omiten.",
  file: "Un archivo CSV",
  savedAs: "El archivo se guardó como",
  charsets: {
    "utf-8": "CSV UTF-8",
    "windows-1252": "CSV, con Excel en Windows",
    macintosh: "CSV, con Excel en un Mac",
  },
  wrongCharset: "El archivo no está en ese formato. Indica arriba cómo se guardó.",
  emptyFile: "El archivo no tiene nada que añadir.",
  tooLong: (most) => `Un archivo puede tener de 1 a ${most.toLocaleString("es")} entradas. Divide uno más largo.`,
  checkNames: "Revisa los acentos. Si están mal, indica arriba cómo se guardó el archivo.",
  dates: "Sus fechas se escriben",
  orders: { "": "Según sus filas", dmy: "Con el día primero: 31/12/2024", mdy: "Con el mes primero: 12/31/2024" },
  oddHeading: (text) =>
    `El encabezado «${text}» está repetido, o no cabe en una hoja con una fila por jugador. Borra esa columna.`,
  whichOrder: (day) => `En ${day} puede ir primero el día o el mes. Indica arriba cuál.`,
  gamesRead: (added, existing) =>
    `${counted(added, "partida nueva", "partidas nuevas")}, y ${existing} que el club ya tiene. El archivo empieza así:`,
  namesRead: (count) => `${counted(count, "miembro nuevo", "miembros nuevos")}:`,
  otherOrder: (day) =>
    `${day} no sigue el orden de día y mes. Escribe todos los días en un mismo orden, y elígelo arriba.`,
  addGames: "Añadir estas partidas",
  gamesAdded: (count) => `${counted(count, "partida añadida", "partidas añadidas")}.`,

  backup: "Copia de seguridad",
  aboutBackup:
    "Con estos dos archivos se recuperan las posiciones en cualquier club: añade primero los miembros, y luego importa los resultados.",
  downloadMembers: "Descargar los miembros",
  downloadResults: "Descargar los resultados",

  changeRules: "Cambiar las reglas",
  newRules:
    "Valen para las partidas nuevas. Los resultados se conservan, y también las reglas de las partidas y los torneos ya empezados.",
  saveRules: "Guardar las reglas",
  whoReads: "Quién puede verlo",
  readPolicies: { anyone: "Cualquiera con el enlace", members: "Solo sus miembros" },
  aboutPrivateLink:
    "Este enlace solo muestra el nombre del club. Para ver más hace falta un código de la organización.",
  membersOnly: "Solo sus miembros pueden ver este club.",
};
