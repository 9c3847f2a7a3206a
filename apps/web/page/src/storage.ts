/** Why the browser refused to store something, as a sentence. */
export function storageFault(cause: unknown): string {
  const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
  return isFull ? "The browser's storage is full." : "The browser does not let this page store anything.";
}
