const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** `1,234` or `7.41`. */
export const shown = (number: number | bigint) => numbers.format(number);

export const counted = (count: number, noun: string) => `${shown(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const wordsOf = (cause: unknown) => (cause instanceof Error ? cause.message : String(cause));

export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
