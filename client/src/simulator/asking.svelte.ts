import { call, explain } from "../api";
import { hostKey } from "../keys";

const TYPING_MS = 300;

/**
 * This fetches the server's odds for a question that somebody is typing. There is no question while a field is blank.
 */
export function oddsOf<T>(topic: () => string, question: () => object | undefined) {
  const reply = $state({ odds: undefined as T | undefined, failure: "" });
  $effect(() => {
    const [path, body] = [`/odds/${topic()}`, question()];
    let current = true;
    const show = (odds: T | undefined, failure = "") => current && Object.assign(reply, { odds, failure });
    const ask = () => call<T>(path, hostKey(), body).then(show, (error) => show(undefined, explain(error)));
    const timer = setTimeout(body ? ask : () => show(undefined), TYPING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
  return reply;
}
