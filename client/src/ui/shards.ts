/** This says which of the small sprites holds an icon. The build and the page must agree. */
export const shardOf = (name: string) => [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 509, 0);
