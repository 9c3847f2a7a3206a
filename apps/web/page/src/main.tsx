import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, type Plugin, wordsOf } from "./api";
import { Chess } from "./chess/chess";
import { Alert } from "./controls";
import { Lab } from "./lab/lab";
import { chessFragment } from "./lab/state/keeper";
import logo from "./logo.svg";
import "./style/base.css";
import "./style/lab.css";
import "./style/lab_controls.css";
import "./style/chess.css";

const wantsChess = () => location.hash === chessFragment;

/** The current tab leads nowhere, since the address may hold the lab's problem. */
function Tab({ name, href, isCurrent }: { name: string; href: string; isCurrent: boolean }) {
  return (
    <a
      href={href}
      aria-current={isCurrent ? "page" : undefined}
      onClick={(event) => isCurrent && event.preventDefault()}
    >
      {name}
    </a>
  );
}

/** Both views stay alive, so that switching between them loses nothing. */
function App() {
  const [isChess, setIsChess] = useState(wantsChess);
  const [plugins, setPlugins] = useState<Plugin[]>();
  const [error, setError] = useState("");
  const loadPlugins = () =>
    void ask<Plugin[]>("plugins", {}).then(setPlugins, (cause) => setError(wordsOf(cause)));

  useEffect(() => {
    addEventListener("hashchange", () => setIsChess(wantsChess()));
    loadPlugins();
  }, []);

  return (
    <>
      <header class="masthead">
        <h1>
          <img src={logo} alt="" width="26" height="26" /> Foray
        </h1>
        <nav aria-label="Views">
          <Tab name="Search lab" href="#lab" isCurrent={!isChess} />
          <Tab name="Chess" href={chessFragment} isCurrent={isChess} />
        </nav>
        <a class="licences" href="/licences.txt" target="_blank">
          Licences
        </a>
      </header>
      <main>
        {!plugins && error && (
          <div class="row">
            <Alert message={error} />
            <button type="button" onClick={loadPlugins}>
              Try again
            </button>
          </div>
        )}
        {plugins && <Lab plugins={plugins} isShown={!isChess} onRunAgain={loadPlugins} />}
        {plugins && <Chess plugins={plugins} isShown={isChess} />}
      </main>
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
