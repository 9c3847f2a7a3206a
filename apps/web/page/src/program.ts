import { useEffect, useState } from "preact/hooks";
import { ask } from "./api";

const forShell = (word: string) => (/^[\w.,:=/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

export const shellCommand = (words: string[]) => words.map(forShell).join(" ");

/** How a shell calls the server's `foray`. It is asked for anew when `attempt` changes. */
export function useProgram(attempt?: unknown): string | undefined {
  const [program, setProgram] = useState<string>();
  useEffect(() => {
    const asking = ask<{ program: string }>("program", {}).catch(() => ({ program: "foray" }));
    void asking.then((answer) => setProgram(answer.program));
  }, [attempt]);
  return program;
}
