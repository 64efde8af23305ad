/** @import * as english from "./en-roster.js" */

/** @type {typeof english.roster} */
export const roster = {
  noHeading: (line) =>
    `El archivo empieza por «${line}», y no se encontró el encabezado de los nombres. Escribe el encabezado o indica que no tiene.`,
  listedTwice: (name) => `${name} está dos veces en la lista.`,
  alreadyMembers: (names) => `Ya son miembros: ${names}.`,
  lineIgnored: (line) => `Se ignora sobre el encabezado: ${line}`,
  nobodyAdded: (why) => `No se añadió a nadie. ${why}`,
  whichHeading: (text) =>
    `Con «${text}» no queda claro dónde están los nombres. Escribe arriba su encabezado, o corrige el archivo.`,
  isHeading: (line) => `«${line}» parece un encabezado. Marca que el archivo lo tiene, o borra esa línea.`,
  alike: (name, member) => `${name} es casi igual que ${member}.`,
  addingAlike: (text) => ({ title: "¿Son personas distintas?", text, yes: "Sí, añadirlas" }),
  joiningAlike: (name, member) => ({
    title: `¿Eres ${member}?`,
    text: `${member} ya es miembro. Si eres tú, entra con un código y conserva tus resultados.`,
    yes: `No, unirme como ${name}`,
    no: "Volver",
  }),
};
