/**
 * One thing to say, in each language. `{name}` stands for a value, and `{n|disc|discs}` for the
 * first word if that value is 1 and otherwise the second.
 */
export type Phrases = Record<string, readonly [en: string, ja: string]>;
