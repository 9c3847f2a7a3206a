export interface PluginOption {
  name: string;
  summary: string;
  fallback: string;
  choices: string[];
}

export interface Plugin {
  kind: string;
  name: string;
  summary: string;
  is_shipped: boolean;
  /** The file that `--plugin` would load, unless it is shipped. */
  library?: string;
  takes_heuristic: boolean;
  options: PluginOption[];
}

const maxRequestBytes = 16 * 2 ** 20;

/** Puts a question to the server: a file as it is, anything else as JSON. Rejects with the reason in words. */
export async function ask<Answer>(topic: string, question: object, signal?: AbortSignal): Promise<Answer> {
  const isFile = question instanceof Blob;
  const body = new Blob([isFile ? question : JSON.stringify(question)]);
  if (body.size > maxRequestBytes) throw new Error("That is more than the 16 MiB that the page can send.");
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  const answer = await fetch(`/api/${topic}`, { method: "POST", headers, body, signal })
    .then((response) => response.json() as Promise<Answer & { error?: string }>)
    .catch(() => {
      throw new Error("The server does not answer. Is foray serve still running?");
    });
  if (answer.error === undefined) return answer;
  // The server is never told a file's name, and calls it "input".
  throw new Error(
    question instanceof File ? answer.error.replace(/^input\b/, () => question.name) : answer.error,
  );
}

export { wordsOf } from "./words";
