/** @import * as english from "./en-refusals.js" */
import { clubRefusals } from "./es-club.js";
import { tournamentRefusals } from "./es-tournament.js";

/** By error code. */
export const refusals = {
  ...clubRefusals,
  ...tournamentRefusals,
  "api-key-required":
    "Aquí solo crea partidas y clubes quien tiene una clave de quien administra el servicio. Puedes seguir jugando donde te inviten, y en un club.",
  "token-required": "Este navegador no tiene asiento en esta mesa.",
  "not-allowed": "Eso no te corresponde.",
  "dice-not-allowed": "En esta partida solo el servicio tira los dados.",
  "game-not-found": "Esa partida no existe. Puede que la hayan borrado.",
  "trial-not-found": "Esa prueba no existe. Puede que la hayan borrado.",
  "not-found": "Esa partida no existe. Revisa el enlace.",
  "player-exists": "Ya hay alguien con ese nombre en la mesa.",
  "unknown-player": "No juega nadie con ese nombre.",
  "game-full": "La mesa está llena.",
  "not-enough-players": "Primero hace falta un jugador.",
  "game-not-started": "La partida aún no ha empezado.",
  "game-started": "La partida ya empezó.",
  "game-not-finished": "La partida aún no ha terminado.",
  "game-finished": "La partida terminó.",
  "not-your-turn": "Le toca a otra persona.",
  "roll-first": "Primero tira los dados.",
  "no-rolls-left": "No quedan tiros. Elige una casilla.",
  "dice-not-on-table": "Esos dados no están en la mesa.",
  "box-closed": "Esa casilla ya está anotada.",
  "box-not-allowed": "Las reglas de esta partida no permiten esa casilla ahora.",
  "nothing-to-undo": "No hay nada que deshacer.",
  "version-mismatch": "La partida avanzó mientras tanto. Mírala de nuevo antes de jugar.",
  "result-not-found": "Ese resultado ya se borró.",
  "too-large": "Es demasiado largo para enviarlo.",
  "too-many-requests": "Llegaron demasiadas peticiones desde aquí. Espera un momento y vuelve a intentarlo.",
  "internal-error": "Algo salió mal. Vuelve a intentarlo.",
  unavailable: "El servicio está ocupado. Vuelve a intentarlo en un momento.",
  offline: "No se llega al servicio. Revisa tu conexión y vuelve a intentarlo.",
};

/** @type {Record<keyof typeof english.faults, (params: any) => string>} */
export const faults = {
  missing: () => "Completa esto.",
  repeated: () => "Eso está dos veces.",
  malformed: () => "Eso no sirve aquí. Revísalo y vuelve a intentarlo.",
  "wrong-type": () => "Escribe un número entero.",
  "out-of-range": ({ min = 1, max }) => `Escribe un número entero de ${min} a ${max}.`,
  "wrong-length": ({ min = 1, max }) => `Escribe de ${min} a ${max} caracteres.`,
  "wrong-count": ({ max }) => `Caben ${max} como mucho.`,
  "bad-characters": ({ character }) =>
    character
      ? `Este servicio no puede guardar «${character}». Escríbelo de otra forma.`
      : "Usa un nombre corriente, con caracteres que se vean.",
  conflict: () => "Eso no encaja con lo demás que elegiste.",
  impossible: () => "Las reglas no lo permiten.",
  "finalists conflict": ({ max }) =>
    max === undefined
      ? "Una final tiene al menos 2 jugadores, y no cambia una vez empezada. Escribe 0 si no hay."
      : "Una final tiene desde 2 jugadores hasta una mesa llena. Escribe 0 si no hay.",
  "rounds conflict": ({ min }) =>
    min
      ? `La ronda ${min} ya empezó, así que son al menos ${min}.`
      : "Las rondas no cambian una vez empezada la final.",
  "players wrong-count": ({ max }) => `En una mesa caben ${max}.`,
  "points not-one-of": ({ choices }) => `Esa casilla solo admite ${choices.join(", ")}.`,
  "points impossible": ({ box, open }) =>
    box
      ? "La Generala doble tiene puntos, así que la Generala también los necesita. Corrige antes la doble."
      : open
        ? "Aquí no se tacha la Generala mientras la Generala doble siga libre."
        : "Una Generala servida termina esta partida, así que una corrección no puede ponerla ni quitarla. Usa Deshacer.",
  "from impossible": () => "La Generala y la Generala doble dependen una de otra. Corrige antes la otra.",
  "to conflict": () => "El último día es anterior al primero.",
  "rules.boxes missing": () => "Marca al menos una casilla.",
  "rules.boxes conflict": () => "La Generala doble necesita la Generala. Marca las dos, o ninguna.",
  "rules.squares impossible": () => "Con estos dados nadie llegaría nunca al final de este tablero.",
};
