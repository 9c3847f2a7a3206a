/** Remembers what `make` gave last. On a large map that takes a while, and several parts of the page want it. */
export function withLastResult<Input, Result>(make: (input: Input) => Result) {
  let last: { input: Input; result: Result } | undefined;
  return (input: Input) => {
    if (!last || last.input !== input) last = { input, result: make(input) };
    return last.result;
  };
}
