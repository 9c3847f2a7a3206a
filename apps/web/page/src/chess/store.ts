// The one owner of the table. Storage follows it, and it follows what other tabs store.
import { useLayoutEffect, useState } from "preact/hooks";
import { storageFault } from "../storage";
import { keptVersion, readKept, writeKept } from "./kept";
import { adopted, opened, type Table, withError } from "./table";

let version = keptVersion();
let table = opened(readKept());
let onChange: (table: Table) => void = () => {};

/** The table as it is now, even if another tab's change has not been announced yet. */
export function currentTable(): Table {
  if (version !== keptVersion()) {
    version = keptVersion();
    table = adopted(table, readKept());
    onChange(table);
  }
  return table;
}

/** Changes the table by one of the functions of table.ts. */
export function apply<Rest extends unknown[]>(change: (table: Table, ...rest: Rest) => Table, ...rest: Rest) {
  const before = currentTable();
  table = change(before, ...rest);
  if ((["sitting", "settings", "earlier"] as const).some((part) => table[part] !== before[part])) {
    try {
      writeKept(table);
    } catch (cause) {
      table = withError(table, `${storageFault(cause)} Save the game as PGN before you leave.`);
    }
    version = keptVersion();
  }
  onChange(table);
}

export function useTable(): Table {
  const [shown, setShown] = useState(table);
  useLayoutEffect(() => {
    onChange = setShown;
    addEventListener("storage", currentTable);
    addEventListener("pageshow", currentTable);
  }, []);
  return shown;
}
