import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hideCode } from "./club/code.js";
import { restore } from "./club/cookies.js";
import { Found } from "./club/found.js";
import { ClubPage } from "./club/page.js";
import { generala } from "./generala/kind.js";
import { oca } from "./oca/kind.js";
import { ReplayPage } from "./replay/page.js";
import { Home } from "./start/home.js";
import { Setup } from "./start/setup.js";
import { TablePage } from "./table/page.js";
import { TrialPage } from "./trial/page.js";
import { ignoreDoubleTaps } from "./ui/double-tap.js";
import { Header } from "./ui/header.js";
import { html } from "./ui/html.js";
import "./styles/all.css";

const KINDS = [generala, oca];

/**
 * The routes are `#/`, `#/{game}/new/{mode}`, `#/{game}/{id}` also with `/pad`, `/all` or `/replay/{seq}`,
 * `#/clubs/new`,  `#/generala/trials/{id}`, and `#/clubs/{id}` with its sections.
 *
 * @param {string} hash
 */
function page(hash) {
  const [, name, id, mode, item, part] = hash.split("/");
  if (name === "clubs" && id === "new") return html`<${Found} kinds=${KINDS} />`;
  if (name === "clubs" && id) {
    return html`<${ClubPage} key=${id} kinds=${KINDS} id=${encodeURIComponent(id)} section=${mode} item=${item} part=${part} />`;
  }
  if (name === "generala" && id === "trials" && mode)
    return html`<${TrialPage} key=${mode} id=${encodeURIComponent(mode)} />`;
  const kind = KINDS.find((each) => each.name === name);
  if (!kind || !id) return html`<${Home} kinds=${KINDS} />`;
  if (id === "new") return html`<${Setup} key=${hash} kind=${kind} mode=${mode} />`;
  return html`<${mode === "replay" ? ReplayPage : TablePage} key=${hash} kind=${kind} id=${encodeURIComponent(id)} place=${item} />`;
}

function App() {
  const [hash, setHash] = useState(location.hash);
  const [, redraw] = useState({});
  const main = useRef(/** @type {HTMLElement | null} */ (null));

  function arrive() {
    hideCode();
    setHash(location.hash);
    // Another code leaves the same address.
    redraw({});
  }

  useEffect(() => {
    arrive();
    restore().then(
      () => redraw({}),
      () => {},
    );
    addEventListener("hashchange", () => {
      arrive();
      scrollTo(0, 0);
      main.current?.focus({ preventScroll: true });
    });
  }, []);
  return html`
    <${Header} onChange=${() => redraw({})} />
    <main ref=${main} tabindex="-1">${page(hash)}</main>
  `;
}

ignoreDoubleTaps();
hideCode();
document.body.replaceChildren();
render(html`<${App} />`, document.body);
