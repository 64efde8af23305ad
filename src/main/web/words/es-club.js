/** @import * as english from "./en-club.js" */

const list = new Intl.ListFormat("es");

/** @param {number} count @param {string} one @param {string} many */
export const counted = (count, one, many) => `${count.toLocaleString("es")}\u00a0${count === 1 ? one : many}`;

/** @type {typeof english.club} */
export const club = {
  title: "Club",
  clubs: "Clubes",
  yours: "Tus clubes",
  blurb: "Un club guarda las partidas y las posiciones de una familia, una clase o una liga. Sin correo ni contraseña.",
  tabs: { games: "Partidas", standings: "Posiciones", members: "Miembros", about: "Club" },
  more: "Ver más",
  signedOut: "Sin acceso",
  forgetWhich: (name) => `Quitar ${name} de este navegador`,
  reallyForget: (name) => `¿Quitar ${name} de este navegador?`,
  forget: "Quitarlo",
  forgettingMeans: "Este navegador dejará de tener acceso. Para volver como el mismo miembro, necesitarás un código.",
  organiserNeedsPhone:
    "Si nadie de la organización conserva el acceso o un enlace de recuperación, nadie podrá volver a llevar el club.",

  found: "Fundar un club",
  foundIt: "Fundar el club",
  name: "Nombre del club",
  whoJoins: "Quién puede unirse",
  joinPolicies: { open: "Cualquiera con el enlace", organiser: "Solo quien añada la organización" },
  rules: "Las reglas del club",
  rulesStay:
    "Las partidas que cuentan para las posiciones se juegan con estas reglas. La organización puede cambiarlas.",
  bringOthers: "Trae a los demás",
  clubLink: "El enlace del club",
  aboutLink: {
    open: "Quien tenga este enlace puede ver el club y unirse.",
    organiser: "Quien tenga este enlace puede ver el club. Para unirse, necesita un código de la organización.",
  },
  settings: "Ajustes",
  save: "Guardar",
  saved: "Guardado.",
  deleting: (name) => ({
    title: `¿Borrar ${name}?`,
    text: "Sus miembros, partidas y posiciones se borran, para todos y para siempre.",
    yes: "Borrar el club",
  }),

  join: "Unirse al club",
  closed: "En este club solo la organización añade miembros. Pídele un código.",
  alreadyMember: "¿Ya eres miembro, o te añadió la organización?",
  enterCode: "Escribir un código",
  code: "Código",
  useCode: "Usar el código",
  whereCodesComeFrom: "Pídelo a la organización, o búscalo en «Tú» en un teléfono donde tengas acceso.",
  codeFromLink: "Este código da acceso a un teléfono. Úsalo aquí solo si es tuyo.",
  reallyReplace: (name) => `¿Dejar de ser ${name} aquí?`,
  replacingMeans: (name) =>
    `Este navegador pasa a ser del miembro del código. Para volver a ser ${name}, necesitará otro código.`,
  codeLink: "Un enlace con el código",
  codeWorks: (date) => `Sirve una vez, hasta el ${date}. Escanéalo, abre el enlace o escríbelo en la página del club.`,
  ended: "Este navegador ya no tiene acceso al club: se lo revocaron, o borraron al miembro. Solo puede mirar.",

  due: (turns, invitations, declined) =>
    [
      turns && `Te toca en ${counted(turns, "partida", "partidas")}`,
      invitations && counted(invitations, "invitación", "invitaciones"),
      declined && counted(declined, "partida rechazada", "partidas rechazadas"),
    ]
      .filter(Boolean)
      .join(" · "),
  nothingDue: "No tienes nada pendiente.",
  invitations: "Invitaciones",
  waitingForOthers: "Esperando a los demás",
  waitsFor: (names) => `Esperando a ${list.format(names)}`,
  allGames: "Todas las partidas del club",
  noGames: "Aún no hay partidas.",
  newGame: "Nueva partida",
  game: "Juego",
  way: "Con quién",
  ways: { invite: "Invitar", seek: "Buscar", pad: "Anotador" },
  aboutWays: {
    invite: "Marca a quién invitas. Si no marcas a nadie, se sienta cualquier miembro, y puedes añadir máquinas.",
    seek: "Siéntate con quien busque el mismo juego, jugadores y reloj. Empieza cuando se llena la mesa.",
    pad: "Dados de verdad en una mesa. Marca a los jugadores en su orden de juego, y anota sus turnos.",
  },
  whom: "A quién invitar",
  allListed: "Toda la lista",
  countIt: "Que cuente para las posiciones",
  countedHasNoHints: "Una partida que cuenta no tiene pistas.",
  sendInvitation: "Enviar la invitación",
  openTable: "Abrir una mesa",
  seek: "Buscar partida",

  rated: "Puntuable",
  unrated: "Amistosa",
  membersOnly:
    "Aquí solo juegan los miembros del club, así que estás mirando. Si lo eres, abre el enlace del club y escribe un código.",
  takeSeat: "Sentarse",
  invitesYou: (host) => (host ? `${host} te invita a jugar.` : "Tienes un asiento reservado."),
  seatsKept: "Los asientos son de quienes tienen invitación.",
  startsOnAnswers: "La partida empieza cuando todos hayan respondido.",
  startsWith: (players) => `La partida empieza cuando haya ${players} jugadores.`,
  standIn: "Jugar por quien tenga el turno",
  standingIn: "Juegas en su lugar",
  by: (name) => `(lo hizo ${name})`,
  chose: (name) => `Eligió ${name}:`,
  anonymised: "Se borró a un miembro, y su nombre ya no figura en esta partida.",
  deleteGame: "Borrar la partida",
  reallyDeleteGame: "¿Borrar esta partida?",
  deletingGameMeans: "Se borra para todos, y deja de contar para las posiciones.",
  deleteIt: "Borrarla",

  rankBy: "Ordenar por",
  rank: "Puesto",
  memberName: "Nombre",
  played: "Jugadas",
  measures: { wins: "Victorias", winRate: "% ganadas", mean: "Media", best: "Récord", skill: "Destreza" },
  aboutMeasures: {
    wins: "Partidas puntuables ganadas o compartidas, de las que tuvieron dos miembros o más.",
    winRate: "La parte ganada de las partidas puntuables con dos miembros o más.",
    mean: "El total medio de las partidas puntuables.",
    best: "El total más alto en una partida puntuable.",
    skill:
      "Puntos perdidos por partida frente al mejor juego: 0 es perfecto y la suerte no cuenta. ± es el margen del 95 %.",
  },
  noStandings: "Aún no hay partidas terminadas que cuenten aquí.",
  period: "Periodo",
  from: "Primer día",
  to: "Último día",
  download: "Descargar en CSV",
  history: "Historial",
  won: "Ganada",
  noResults: "Aún no hay partidas puntuables terminadas.",
  skillOver: (games, skill) => `Destreza en ${games === 1 ? "esta partida" : `estas ${games} partidas`}: ${skill}.`,
  chartKey: "Cada punto es una partida, y la línea es la media hasta ahí. 0 es el juego perfecto.",

  memberCount: (count) => counted(count, "miembro", "miembros"),
  organiser: "Organiza",
  howToManage: "Elige a un miembro para cambiarle el nombre o el papel, darle un código o borrarlo.",
  fullName: "Nombre completo de un miembro",
  find: "Buscar",
  addMembers: "Añadir miembros",
  oneALine: "Nombres, uno por línea",
  orFile: "O un archivo CSV",

  hasHeading: "Tiene encabezado",
  otherHeading: "El encabezado de los nombres, si es poco habitual",

  addThem: "Añadir y obtener códigos",
  codes: "Códigos",
  link: "Enlace",
  handOut: "Dale a cada miembro su código. Sirve una vez, durante 7 días.",
  showLink: (name) => `Código QR y enlace para ${name}`,
  discard: "Vaciar la lista",
  reallyDiscard: "¿Vaciar esta lista de códigos?",
  discardingMeans: "Los códigos siguen sirviendo, pero no se pueden volver a mostrar.",

  phones: "Teléfonos",
  aboutOwnPhones: "Un código te da acceso en otro teléfono o navegador.",
  aboutPhones: (name) => `Un código le da acceso a ${name} en un teléfono o navegador.`,
  addPhone: "Código para otro teléfono",
  lostPhone: "Código por teléfono perdido",
  revokingOwn: {
    title: "¿Quitar el acceso a tus otros teléfonos?",
    text: "Este conserva el acceso. Tus códigos anteriores y tu enlace de recuperación dejan de servir, y recibes otros.",
    yes: "Quitar el acceso",
  },
  revoking: (name) => ({
    title: `¿Quitar el acceso a todos los teléfonos de ${name}?`,
    text: "Sus códigos anteriores también dejan de servir. Recibes uno nuevo para dárselo.",
    yes: "Quitar el acceso",
  }),
  membership: "En el club",
  rename: "Cambiar el nombre",
  renamed: "Nombre cambiado. Las partidas anteriores conservan el antiguo.",
  promoting: (name) => ({
    title: `¿Sumar a ${name} a la organización?`,
    text: "Quien organiza puede jugar por cualquiera, borrar a cualquier miembro y borrar el club.",
    yes: "Sumar a la organización",
  }),
  demoting: (name) => ({
    title: `¿Quitar a ${name} de la organización?`,
    text: "Solo quien organiza puede deshacerlo.",
    yes: "Quitar de la organización",
  }),
  erasing: (name) => ({
    title: `¿Borrar a ${name}?`,
    text: "Abandona sus partidas, y su nombre desaparece de todas ellas y de las posiciones, para siempre.",
    yes: "Borrar al miembro",
  }),
  leaving: (name) => ({
    title: `¿Dejar ${name}?`,
    text: "Abandonas tus partidas, y tu nombre desaparece de todas ellas y de las posiciones, para siempre.",
    yes: "Dejar el club",
  }),
};

/** @type {typeof english.clubRefusals} */
export const clubRefusals = {
  "club-not-found": "Ese club no existe. Puede que lo hayan borrado.",
  "member-not-found": "No hay tal miembro en el club.",
  "too-many-invitations": "Alguien tiene diez invitaciones tuyas sin responder. Espera, o borra una de esas partidas.",
  "member-exists": "Ya hay alguien con ese nombre en el club.",
  "club-full": "El club está lleno.",
  "last-organiser": "Alguien tiene que organizar el club. Suma antes a otra persona a la organización.",
  "token-ended": "Este navegador ya no tiene acceso al club. Necesita un código nuevo.",
  "wrong-code": "Ese código no es correcto, ya se usó o caducó.",
};
