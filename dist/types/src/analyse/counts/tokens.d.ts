/** o200k tokens. Special tokens such as `<|endoftext|>` count as ordinary text. */
export declare function countTokens(text: string): number;
