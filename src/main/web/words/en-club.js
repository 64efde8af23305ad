/** @import { OfName, OfNumber } from "./types.js" */

/** A question before an act that is hard to take back. @typedef {(name: string) => { title: string, text: string, yes: string }} Asking */

const list = new Intl.ListFormat("en-GB");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en-GB")}\u00a0${noun}${count === 1 ? "" : "s"}`;

export const club = {
  title: "Club",
  clubs: "Clubs",
  yours: "Your clubs",
  blurb: "A club keeps the games and standings of a family, a class or a league. It needs no e-mail or password.",
  tabs: { games: "Games", standings: "Standings", members: "Members", about: "Club" },
  more: "Show more",
  signedOut: "Signed out",
  /** @type {OfName} */ forgetWhich: (name) => `Remove ${name} from this browser`,
  /** @type {OfName} */ reallyForget: (name) => `Remove ${name} from this browser?`,
  forget: "Remove it",
  forgettingMeans: "This browser signs out. To come back as the same member, you need a code.",
  organiserNeedsPhone: "If no organiser is signed in or has a recovery link, nobody can ever run the club again.",

  found: "Found a club",
  foundIt: "Found the club",
  name: "Name of the club",
  whoJoins: "Who may join",
  joinPolicies: { open: "Anyone with the link", organiser: "Only those an organiser adds" },
  rules: "The club’s rules",
  rulesStay: "Games that count in the standings are played by these rules. An organiser can change them.",
  bringOthers: "Bring the others",
  clubLink: "The club’s link",
  aboutLink: {
    open: "Whoever has this link can see the club and join it.",
    organiser: "Whoever has this link can see the club. To join it, they need a code from an organiser.",
  },
  settings: "Settings",
  save: "Save",
  saved: "Saved.",
  /** @type {Asking} */
  deleting: (name) => ({
    title: `Delete ${name}?`,
    text: "Its members, games and standings are deleted, for everyone and for good.",
    yes: "Delete the club",
  }),

  join: "Join the club",
  closed: "Only an organiser adds members to this club. Ask one for a code.",
  alreadyMember: "Already a member, or added by an organiser?",
  enterCode: "Enter a code",
  code: "Code",
  useCode: "Use the code",
  whereCodesComeFrom: "Get one from an organiser, or under “You” on a phone where you are signed in.",
  codeFromLink: "This code signs a phone in. Use it here only if it is yours.",
  /** @type {OfName} */ reallyReplace: (name) => `Stop being ${name} here?`,
  /** @type {OfName} */
  replacingMeans: (name) => `This browser becomes the code’s member. To be ${name} again, it needs another code.`,
  codeLink: "A link with the code",
  /** @type {OfName} */
  codeWorks: (date) => `It works once, until ${date}. Scan it, open the link, or type it on the club’s page.`,
  ended: "This browser is signed out of the club: its access was revoked, or the member was erased. It can only watch.",

  /** @type {(turns: number, invitations: number, declined: number) => string} */
  due: (turns, invitations, declined) =>
    [
      turns && `Your turn in ${counted(turns, "game")}`,
      invitations && counted(invitations, "invitation"),
      declined && `${counted(declined, "game")} declined`,
    ]
      .filter(Boolean)
      .join(" · "),
  nothingDue: "Nothing waits for you.",
  invitations: "Invitations",
  waitingForOthers: "Waiting for others",
  /** @type {(names: string[]) => string} */ waitsFor: (names) => `Waiting for ${list.format(names)}`,
  allGames: "All the club’s games",
  noGames: "No games yet.",
  newGame: "New game",
  game: "Game",
  way: "With whom",
  ways: { invite: "Invite", seek: "Seek", pad: "Scorepad" },
  aboutWays: {
    invite: "Tick whom to invite. With nobody ticked, any member may sit down, and you can add the computer.",
    seek: "Sit down with whoever seeks the same game, players and clock. It starts when the table is full.",
    pad: "Real dice at one table. Tick the players in their order of play, and write their turns for them.",
  },
  whom: "Whom to invite",
  allListed: "All of these",
  countIt: "Count it in the standings",
  countedHasNoHints: "A game that counts has no hints.",
  sendInvitation: "Send the invitation",
  openTable: "Open a table",
  seek: "Seek a game",

  rated: "Rated",
  unrated: "Friendly",
  membersOnly:
    "Only the club’s members play here, so you are watching. If you are one, open the club’s link and enter a code.",
  takeSeat: "Take a seat",
  /** @type {(host?: string) => string} */ invitesYou: (host) =>
    host ? `${host} invites you to play.` : "A seat is kept for you.",
  seatsKept: "The seats are kept for those who were invited.",
  startsOnAnswers: "The game starts when everyone has answered.",
  /** @type {OfNumber} */ startsWith: (players) => `The game starts when ${players} players are seated.`,
  standIn: "Play for whoever is in turn",
  standingIn: "You play for them",
  /** @type {OfName} */ by: (name) => `(by ${name})`,
  /** @type {OfName} */ chose: (name) => `${name} chose:`,
  anonymised: "A member was erased, and their name is gone from this game.",
  deleteGame: "Delete the game",
  reallyDeleteGame: "Delete this game?",
  deletingGameMeans: "It is deleted for everyone, and no longer counts in the standings.",
  deleteIt: "Delete it",

  rankBy: "Rank by",
  rank: "Rank",
  memberName: "Name",
  played: "Played",
  measures: { wins: "Wins", winRate: "Win rate", mean: "Mean", best: "Best", skill: "Skill" },
  aboutMeasures: {
    wins: "Rated games won or shared, among those with two or more members.",
    winRate: "The share won of rated games with two or more members.",
    mean: "The mean total of rated games.",
    best: "The highest total in a rated game.",
    skill: "Points lost to best play in a game, so 0 is perfect and luck does not count. ± is the 95% margin.",
  },
  noStandings: "No finished game counts here yet.",
  period: "Period",
  from: "First day",
  to: "Last day",
  download: "Download as CSV",
  history: "History",
  won: "Won",
  noResults: "No finished, rated games yet.",
  /** @type {(games: number, skill: string) => string} */
  skillOver: (games, skill) => `Skill over ${games === 1 ? "this game" : `these ${games} games`}: ${skill}.`,
  chartKey: "Each dot is a game, and the line is the mean so far. 0 is perfect play.",

  /** @type {OfNumber} */ memberCount: (count) => counted(count, "member"),
  organiser: "Organiser",
  howToManage: "Choose a member to rename, promote or erase them, or to give them a code.",
  fullName: "A member’s whole name",
  find: "Find",
  addMembers: "Add members",
  oneALine: "Names, one on each line",
  orFile: "Or a CSV file",

  hasHeading: "It has a heading",
  otherHeading: "The heading of the names, if it is an unusual one",

  addThem: "Add and get codes",
  codes: "Codes",
  link: "Link",
  handOut: "Give each member their own code. It works once, within 7 days.",
  /** @type {OfName} */ showLink: (name) => `QR code and link for ${name}`,
  discard: "Clear the list",
  reallyDiscard: "Clear this list of codes?",
  discardingMeans: "The codes still work, but cannot be shown again.",

  phones: "Phones",
  aboutOwnPhones: "A code signs you in on another phone or browser.",
  /** @type {OfName} */ aboutPhones: (name) => `A code signs ${name} in on one phone or browser.`,
  addPhone: "Code for another phone",
  lostPhone: "Code for a lost phone",
  revokingOwn: {
    title: "Sign out your other phones?",
    text: "This one stays signed in. Your earlier codes and any recovery link end, and you get new ones.",
    yes: "Sign them out",
  },
  /** @type {Asking} */
  revoking: (name) => ({
    title: `Sign out all of ${name}’s phones?`,
    text: "Their earlier codes end too. You get a new code to give them.",
    yes: "Sign them out",
  }),
  membership: "Membership",
  rename: "Rename",
  renamed: "Renamed. Past games keep the old name.",
  /** @type {Asking} */
  promoting: (name) => ({
    title: `Make ${name} an organiser?`,
    text: "An organiser can play for anyone, erase any member and delete the club.",
    yes: "Make organiser",
  }),
  /** @type {Asking} */
  demoting: (name) => ({
    title: `Make ${name} an ordinary member?`,
    text: "Only an organiser can undo this.",
    yes: "Make ordinary member",
  }),
  /** @type {Asking} */
  erasing: (name) => ({
    title: `Erase ${name}?`,
    text: "They resign their games, and their name goes from every game and from the standings, for good.",
    yes: "Erase the member",
  }),
  /** @type {Asking} */
  leaving: (name) => ({
    title: `Leave ${name}?`,
    text: "You resign your games, and your name goes from every game and from the standings, for good.",
    yes: "Leave the club",
  }),
};

export const clubRefusals = {
  "club-not-found": "There is no such club. It may have been deleted.",
  "member-not-found": "There is no such member in the club.",
  "too-many-invitations": "Someone has yet to answer ten of your invitations. Wait, or delete one of those games.",
  "member-exists": "Someone in the club already has that name.",
  "club-full": "The club is full.",
  "last-organiser": "A club needs an organiser. Make someone else one first.",
  "token-ended": "This browser is signed out of the club. It needs a new code.",
  "wrong-code": "That code is wrong, used or expired.",
};
