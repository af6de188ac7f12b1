import { Refused } from "../api";
import { ask, tableHere } from "../heroes/api";

export type Size = "token" | "small" | "full";
export const MOST_MEGABYTES = 20;
const KEPT = 400;

/** An address cannot carry a key, so a picture is fetched and then drawn from memory. */
const urls = new Map<string, Promise<string>>();

export const digestIn = (id: string) => id.slice(0, 64);

/** This gives an address for a picture that this person may see, at this table or in their roster. */
export function urlOf(id: string, size: Size): Promise<string> {
  const wanted = size === "token" ? id : digestIn(id);
  const key = `${wanted} ${size}`;
  const url =
    urls.get(key) ??
    ask(tableHere ? `/tables/${tableHere}/pictures/${wanted}` : `/portraits/${wanted}`, undefined, "GET", { size })
      .then(async (response) => URL.createObjectURL(await response.blob()))
      .catch((error) => {
        urls.delete(key);
        throw error;
      });
  urls.delete(key);
  urls.set(key, url);
  if (urls.size > KEPT) {
    const [[oldest, unused]] = urls;
    urls.delete(oldest);
    unused.then(URL.revokeObjectURL, () => {});
  }
  return url;
}

/** This hands over a picture's address when it has come, trying again after a lost connection. Call the result to stop. */
export function loadPicture(id: string | undefined, size: Size, loaded: (url: string) => void): () => void {
  let wanted = true;
  const load = (tries: number) =>
    urlOf(id!, size).then(
      (url) => wanted && loaded(url),
      (error) => !(error instanceof Refused) && tries && setTimeout(() => wanted && load(tries - 1), 3000),
    );
  loaded("");
  if (id) load(20);
  return () => (wanted = false);
}

/** This sends a file to be kept, by default at this table, and gives its id. */
export async function upload(file: Blob, path = `/tables/${tableHere}/pictures`): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Refused(`That file is ${Math.ceil(file.size / 1e6)} MB, and a picture may have ${MOST_MEGABYTES} MB.`);
  return (await (await ask(path, file)).json()).id;
}

/** A word processor copies a picture of its text along with the text, and in a text box it is the text that is meant. */
export function pastedFile({ clipboardData, target }: ClipboardEvent): File | undefined {
  const typing = clipboardData?.types.includes("text/plain") && (target as Element).matches?.("input, textarea");
  return typing ? undefined : clipboardData?.files[0];
}
