/** @import { en } from "./en.js" */
import { club } from "./es-club.js";
import { generala } from "./es-generala.js";
import { lobby } from "./es-lobby.js";
import { oca } from "./es-oca.js";
import { records } from "./es-records.js";
import { recovery } from "./es-recovery.js";
import { faults, refusals } from "./es-refusals.js";
import { roster } from "./es-roster.js";
import { tournament } from "./es-tournament.js";
import { trial } from "./es-trial.js";

const list = new Intl.ListFormat("es");

/** @type {typeof en} */
export const es = {
  language: "es",
  generala,
  oca,
  club,
  records,
  recovery,
  roster,
  tournament,
  trial,
  ...lobby,

  headline: "Agita el cubilete.",
  tagline: "Dos juegos de toda la vida, con dados que puedes comprobar. Sin registrarte.",
  colophon: "Todo se juega a través de una API pública.",
  exploreApi: "Explórala",
  lightTheme: "Cambiar al tema claro",
  darkTheme: "Cambiar al tema oscuro",
  cancel: "Cancelar",
  dismiss: "Cerrar",
  home: "Inicio",
  loading: "Un momento…",
  sending: "Aún sin respuesta. Seguimos intentándolo…",
  retry: "Reintentar",
  reconnecting: "Se perdió la conexión. Reintentando…",

  yourName: "Tu nombre",
  player: (number) => `Jugador ${number}`,
  playComputer: "Contra la máquina",
  playAlone: "En solitario",
  modes: {
    local: { name: "Una pantalla", about: "Por turnos en esta pantalla, con las personas y máquinas que quieras." },
    online: { name: "Mesa en línea", about: "Crea una mesa y envía su enlace. Cada cual juega en su dispositivo." },
    pad: { name: "Anotador", about: "Los dados son de verdad, y aquí se llevan los puntos." },
  },
  recent: "Tus partidas",
  openTables: "Mesas abiertas",
  statuses: { waiting: "En espera", playing: "En juego", finished: "Terminada" },

  reallyForget: "¿Quitar esta partida de la lista?",
  forget: "Quitarla",
  forgetWhich: (game) => `Quitar la partida de ${game}`,
  forgettingMeans: "La partida no se borra, y su enlace sigue abriéndola.",
  forgettingLosesSeat: "Dejas tu asiento. Si la partida está en juego, cuenta como abandono.",
  leaveAndForget: "Irme y quitarla",
  showAll: (count) => `Ver las ${count}`,

  players: "Jugadores",
  computer: "Máquina",
  levels: { easy: "Fácil", medium: "Media", optimal: "Óptima", champion: "Campeona" },
  botNames: { easy: "Bot fácil", medium: "Bot medio", optimal: "Bot óptimo", champion: "Bot campeón" },
  addPerson: "Añadir persona",
  addComputer: "Añadir máquina",
  remove: (name) => `Quitar a ${name}`,
  drawOrder: "Sortear el orden de juego",
  allowHints: "Permitir pistas y probabilidades",
  noHints: "Sin pistas",
  clock: "Reloj",
  clockRule: "Si se te acaba el tiempo, la máquina juega tu turno. A la tercera seguida, quedas fuera de la partida.",
  noClock: "Sin reloj",
  perTurn: (time) => `${time} por turno`,
  days: (count) => `${count} días`,
  listed: "Que cualquiera encuentre esta mesa (siempre con reloj)",
  rules: "Reglas",
  houseRules: "Reglas de la casa",
  changed: "Con cambios",
  resetRules: "Volver a las reglas de siempre",
  presets: {
    standard: { name: "Estándar", about: "Once rondas y doce casillas. Un juego servido suma puntos extra." },
    traditional: { name: "Tradicional", about: "Sin casilla de Doble, y la Generala servida gana la partida." },
    spanish: { name: "Tablero español", about: "Un dado. De oca a oca y tiro porque me toca." },
    classic: {
      name: "Tablero clásico",
      about: "Dos dados. La oca repite tu tirada, y una casilla ocupada te devuelve.",
    },
    kata: { name: "Tablero de seis ocas", about: "Dos dados, el puente y seis ocas." },
    bridge: { name: "Solo el puente", about: "Dos dados y un atajo." },
    basic: { name: "Tablero liso", about: "Dos dados y ninguna casilla especial." },
  },
  createTable: "Crear la mesa",
  start: "Empezar la partida",

  yourTurn: "Te toca",
  turnOf: (name) => `Juega ${name}`,
  watching: "Mirando",
  timeLeft: "Tiempo restante",
  roll: "Tirar",
  realDice: "Dados de verdad",
  enterDie: (face) => `Marcar un ${face}`,
  takeBack: (position, face) => `Quitar el dado ${position}: ${face ?? "vacío"}`,
  undo: "Deshacer",
  undoes: "Desharía:",
  skip: "Omitir",
  pace: "Ritmo",
  paces: { calm: "Tranquilo", quick: "Rápido", instant: "Al instante" },
  resign: "Abandonar",
  youAreOut: "Quedaste fuera: se te acabó el tiempo tres veces seguidas.",
  youResigned: "Abandonaste la partida. Los demás siguen.",
  yourTimeouts: (count) => `Se te acabó el tiempo y la máquina jugó por ti (${count} de 3 seguidas).`,
  resigned: "Abandonó",
  outOfTime: "Sin tiempo",
  reallyResign: (name) => `¿${name} abandona la partida?`,

  commentary: "Relato",
  earlier: "Ver jugadas anteriores",
  begins: "Empieza la partida.",
  order: (names, drawn) => `${drawn ? "Orden sorteado" : "Orden"}: ${names.join(", ")}.`,
  throws: (name) => `${name} saca`,
  timedOut: (name) => `${name} se queda sin tiempo.`,
  resigns: (name) => `${name} abandona.`,
  outOnTime: (name) => `${name} queda fuera, tras agotar su tiempo tres veces seguidas.`,
  undone: "Se deshizo una jugada.",

  winners: (names) =>
    names.length === 0 ? "No gana nadie." : `¡${names.length === 1 ? "Gana" : "Ganan"} ${list.format(names)}!`,
  endReasons: {
    servedGenerala: "Con Generala servida.",
    resignation: "Por abandono.",
    allTrapped: "Todas las fichas están atrapadas.",
    eventLimit: "La partida se alargó demasiado.",
  },
  places: "Puestos finales",
  replay: "Repetición",
  backToGame: "Volver a la partida",
  step: "Jugada",
  nextMistake: "Siguiente error",
  stepBack: "Jugada anterior",
  stepForward: "Jugada siguiente",
  rematch: "Revancha",
  joinRematch: "Aceptar la revancha",
  goToRematch: "Ir a la revancha",
  rematchDeclined: "La revancha fue rechazada.",
  rematchOff: "La revancha se canceló.",
  watchRematch: "Mirar la revancha",
  verdicts: {
    fair: ({ thrown }) =>
      `Dados limpios: este navegador comprobó ${thrown === 1 ? "la única tirada" : `las ${thrown} tiradas`}`,
    undone: ({ undone }) =>
      `Los dados coinciden con la semilla, pero se ${undone > 1 ? `deshicieron ${undone} tiradas` : undone ? "deshizo una tirada" : "deshizo una jugada"}`,
    unfair: () => "Los dados no coinciden con la semilla",
    unable: () => "Este navegador solo puede comprobar los dados con HTTPS",
  },
  howChecked:
    "El servicio publicó el hash de una semilla secreta antes de la partida, y la semilla al terminar. " +
    "Cada tirada sale de esa semilla y del texto al azar que haya añadido quien tiraba.",
  notChecked: (throws) => `Tiradas con dados de verdad, que no se pueden comprobar: ${throws}.`,
  commitment: "Hash (SHA-256)",
  seed: "Semilla",

  faults,
  refusals,
};
