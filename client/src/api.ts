export class Refused extends Error {}

/** GET, or POST when there is a body, which is a file or goes as JSON. A refusal's message is written for the player. */
export async function request(path: string, key = "", body?: object, method = body ? "POST" : "GET") {
  const file = body instanceof Blob;
  const response = await fetch(`/api${path}`, {
    method,
    headers: { authorization: `Bearer ${key}`, "content-type": file ? "application/octet-stream" : "application/json" },
    body: file ? body : body && JSON.stringify(body),
  });
  if (!response.ok) throw new Refused((await response.json()).detail);
  return response;
}

export async function call<T>(path: string, key = "", body?: object, method?: string): Promise<T> {
  const response = await request(path, key, body, method);
  return response.status === 204 ? (undefined as T) : response.json();
}

export const explain = (error: unknown) =>
  error instanceof Refused ? error.message : "The table cannot be reached. Check that the host's program is running.";
