import { useEffect } from "preact/hooks";
import { keep, recall } from "../storage.js";
import { speak, t } from "../words/index.js";
import { html } from "./html.js";
import { Icon } from "./icon.js";

const root = document.documentElement;
root.dataset.theme = recall("theme", "");

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches);

/** The way home, and the switches of language and theme. @param {{ onChange: () => void }} props */
export function Header({ onChange }) {
  useEffect(() => systemIsDark.addEventListener("change", onChange), []);
  const other = t.language === "es" ? { code: "en", name: "English" } : { code: "es", name: "Español" };

  function switchLanguage() {
    speak(other.code);
    onChange();
  }

  function switchTheme() {
    root.dataset.theme = isDark() ? "light" : "dark";
    keep("theme", root.dataset.theme);
    onChange();
  }

  return html`
    <header class="masthead">
      <a class="brand" href="#/"><img src="web/cup.svg" alt="" width="36" height="36" />Cubilete</a>
      <button class="quiet" lang=${other.code} onClick=${switchLanguage}>${other.name}</button>
      <button class="quiet" aria-label=${isDark() ? t.lightTheme : t.darkTheme} onClick=${switchTheme}>
        <${Icon} name=${isDark() ? "sun" : "moon"} />
      </button>
    </header>
  `;
}
