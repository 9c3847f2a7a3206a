import { useEffect, useMemo, useState } from "preact/hooks";
import type { Plugin } from "../api";
import { Alert, download, OpenButton } from "../controls";
import { useKeptFocus } from "./focus";
import { examples } from "./problem/examples";
import { ReadingCard, useReading } from "./reading";
import { Recent } from "./recent";
import { labFileText, linkTo } from "./state/formats";
import { Keeper } from "./state/keeper";
import { newWork, Store, useStore } from "./state/store";
import { Workbench } from "./workbench";

/** The store and its keeper. `isStarted` turns true when they have brought back the user's work. */
function useKeptStore() {
  const [, setFaults] = useState(0);
  const [isStarted, setIsStarted] = useState(false);
  const { store, keeper } = useMemo(() => {
    const [[name, make]] = Object.entries(examples);
    const store = new Store(newWork({ name, setup: make() }));
    return { store, keeper: new Keeper(store, () => setFaults((faults) => faults + 1)) };
  }, []);
  useEffect(() => void keeper.start().then(() => setIsStarted(true)), []);
  useStore(store);
  return { store, keeper, isStarted };
}

function useUndoKeys(store: Store, isShown: boolean) {
  useEffect(() => {
    if (!isShown) return;
    const onKeyDown = (event: KeyboardEvent) => {
      const isTyping = event.target instanceof Element && event.target.matches("textarea, input:not([type])");
      if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      if (event.shiftKey) store.redo();
      else store.undo();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [isShown]);
}

function save({ work, setup }: Store) {
  download(`${work.now.name.replace(/(\.foray)?\.\w+$/, "")}.foray.json`, labFileText(setup));
}

interface Props {
  plugins: Plugin[];
  isShown: boolean;
  onRunAgain: () => void;
}

/** Where set-ups come from and go to, above the workbench. */
export function Lab(props: Props) {
  const { store, keeper, isStarted } = useKeptStore();
  const [showsRecent, setShowsRecent] = useState(false);
  const reader = useReading(store);
  const root = useKeptFocus();
  useUndoKeys(store, props.isShown);
  const risk = () =>
    linkTo(store.setup)
      ? "Your work lasts only in this tab and its address."
      : "A reload would lose this problem.";

  return (
    <div class="lab" ref={root} hidden={!props.isShown}>
      {isStarted && (
        <>
          <div class="row examples" role="group" aria-label="Examples">
            <span class="caption">Examples</span>
            {Object.entries(examples).map(([name, make]) => (
              <button key={name} type="button" class="chip" onClick={() => store.open(name, make())}>
                {name}
              </button>
            ))}
          </div>
          <div class="row files">
            <button type="button" aria-expanded={showsRecent} onClick={() => setShowsRecent(!showsRecent)}>
              Recent
            </button>
            <OpenButton label="Open file" multiple onOpen={(...files) => void reader.open(...files)} />
            <button
              type="button"
              title="The problem and its algorithms, in a file for Open file"
              onClick={() => save(store)}
            >
              Save lab
            </button>
          </div>
          {showsRecent && <Recent keeper={keeper} onOpened={() => setShowsRecent(false)} />}
          <Alert message={keeper.addressFault} />
          <Alert message={keeper.shelfFault && `${keeper.shelfFault} ${risk()} Use Save lab to keep it.`} />
          <ReadingCard reader={reader} />
          <Workbench {...props} store={store} />
        </>
      )}
    </div>
  );
}
