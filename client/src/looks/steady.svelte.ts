/** This holds a value that changes only when what it says does, so a new view does not draw the place again. */
export function steady<T>(read: () => T) {
  const text = $derived(JSON.stringify(read()));
  const value: T = $derived(JSON.parse(text));
  return () => value;
}
