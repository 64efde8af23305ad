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
  "too-large": "Es demasiado largo para enviarlo.",
  "too-many-requests": "Llegaron demasiadas peticiones desde aquí. Espera un momento y vuelve a intentarlo.",
  "internal-error": "Algo salió mal. Vuelve a intentarlo.",
  unavailable: "El servicio está ocupado. Vuelve a intentarlo en un momento.",
  offline: "No se llega al servicio. Revisa tu conexión y vuelve a intentarlo.",
};
