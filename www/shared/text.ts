export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The Rust messages start in lower case and have no full stop. */
export const sentence = (text: string) => `${capitalised(text)}.`;

/** "a, b and c". */
export const inWords = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
