export class Refused extends Error {}

/** GET, or POST when there is a body. A refusal's message is written for the player. */
export async function call<T>(path: string, key = "", body?: object): Promise<T> {
  const response = await fetch(`/api${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: body && JSON.stringify(body),
  });
  if (response.status === 204) return undefined as T;
  const data = await response.json();
  if (!response.ok) throw new Refused(data.detail);
  return data;
}

export const explain = (error: unknown) =>
  error instanceof Refused ? error.message : "The table cannot be reached. Check that the host's program is running.";
