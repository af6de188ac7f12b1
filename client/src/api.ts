import { showingBusy } from "./busy";
import { keyFor } from "./keys";
import { whyNotSend } from "./textLimits";

export class Refused extends Error {}

const ownKey = (path: string) => keyFor(path.match(/^\/tables\/([\w-]+)/)?.[1] ?? "");

/**
 * This sends a GET, or a POST when there is a body, which is a file or goes as JSON. A refusal's message is written for
 * the player.
 */
export async function request(
  path: string,
  key = ownKey(path),
  body?: object,
  method = body ? "POST" : "GET",
  more: Record<string, string> = {},
) {
  const file = body instanceof Blob;
  const json = body && !file ? JSON.stringify(body) : undefined;
  const tooLong = json && whyNotSend(json);
  if (tooLong) throw new Refused(tooLong);
  const sent = fetch(`/api${path}`, {
    method,
    headers: {
      ...more,
      authorization: `Bearer ${key}`,
      "content-type": file ? "application/octet-stream" : "application/json",
    },
    body: file ? body : json,
  });
  const response = await showingBusy(sent);
  if (response.ok) return response;
  // A tunnel answers for a server that is down, but not in the server's words.
  const { detail } = await response.json();
  throw detail ? new Refused(detail) : new Error(response.statusText);
}

export async function call<T>(path: string, key?: string, body?: object, method?: string): Promise<T> {
  const response = await request(path, key, body, method);
  return response.status === 204 ? (undefined as T) : response.json();
}

export const explain = (error: unknown) =>
  error instanceof Refused
    ? error.message
    : "The table cannot be reached. Check your connection and that the host's program is running, then try again.";
