import { useEffect, useState } from "preact/hooks";
import { Alert } from "../controls";
import { storageFault } from "../storage";
import { wordsOf } from "../words";
import type { Keeper } from "./state/keeper";
import { type Label, listShelf } from "./state/shelf";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What was last worked on in any of the browser's tabs. */
export function Recent({ keeper, onOpened }: { keeper: Keeper; onOpened: () => void }) {
  const [labels, setLabels] = useState<Label[]>();
  const [error, setError] = useState("");
  useEffect(() => void listShelf().then(setLabels, (cause) => setError(storageFault(cause))), []);
  const open = (id: string) => void keeper.reopen(id).then(onOpened, (cause) => setError(wordsOf(cause)));
  return (
    <section class="recent card" aria-label="Recent work">
      {labels?.length === 0 && <p class="caption">What you edit is kept here.</p>}
      {labels?.map(({ id, name, time }) => (
        <button key={id} type="button" onClick={() => open(id)}>
          <span>{name}</span> <span class="caption">{when.format(time)}</span>
        </button>
      ))}
      <Alert message={error} />
    </section>
  );
}
