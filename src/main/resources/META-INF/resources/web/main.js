import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { generala } from "./generala/kind.js";
import { oca } from "./oca/kind.js";
import { ReplayPage } from "./replay/page.js";
import { Home } from "./start/home.js";
import { Setup } from "./start/setup.js";
import { TablePage } from "./table/page.js";
import { ignoreDoubleTaps } from "./ui/double-tap.js";
import { Header } from "./ui/header.js";
import { html } from "./ui/html.js";

const KINDS = [generala, oca];

/** The routes are `#/`, `#/{game}/new/{mode}` and `#/{game}/{id}`, also with `/pad` or `/replay`. @param {string} hash */
function page(hash) {
  const [, name, id, mode] = hash.split("/");
  const kind = KINDS.find((each) => each.name === name);
  if (!kind || !id) return html`<${Home} kinds=${KINDS} />`;
  if (id === "new") return html`<${Setup} key=${hash} kind=${kind} mode=${mode} />`;
  return html`<${mode === "replay" ? ReplayPage : TablePage} key=${hash} kind=${kind} id=${encodeURIComponent(id)} />`;
}

function App() {
  const [hash, setHash] = useState(location.hash);
  const [, redraw] = useState({});
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    setHash(location.hash);
    addEventListener("hashchange", () => {
      setHash(location.hash);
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
document.body.replaceChildren();
render(html`<${App} />`, document.body);
