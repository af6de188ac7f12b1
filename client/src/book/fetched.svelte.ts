import { explain, Refused } from "../api";
import { useTable } from "../table/connection.svelte";

/** This fetches a path under the table's, and again whenever the path or what this person sees of the book changes. */
export function fetched<T>(path: () => string) {
  const table = useTable();
  // Whether a card can be staged depends on what the referee is being asked.
  const asked = $derived(table.screen?.questions.map(({ kind }) => kind).join());
  const edition = $derived(`${table.screen?.book} ${table.screen?.book.startsWith("referee") && asked}`);
  const wanted = $derived(path());
  let value = $state.raw<T>();
  let failure = $state("");

  $effect(() => {
    void edition;
    let current = true;
    if (wanted)
      table.fetch<T>(wanted).then(
        (found) => current && ([value, failure] = [found, ""]),
        (error) => current && ([value, failure] = [error instanceof Refused ? undefined : value, explain(error)]),
      );
    return () => (current = false);
  });

  return {
    get value() {
      return value;
    },
    get failure() {
      return failure;
    },
  };
}
