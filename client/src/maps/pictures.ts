import { take } from "../homebrew/library/library";

export type Loaded = { url: string; width: number; height: number };

/** This fetches a whole picture, and gives it with its size in squares. Call the result to let it go. */
export function loadPicture(hash: string, small: boolean, loaded: (picture?: Loaded) => void): () => void {
  let [url, wanted] = ["", true];
  async function load() {
    const response = await take(`/pictures/${hash}?small=${small}`);
    const blob = await response.blob();
    if (!wanted) return;
    url = URL.createObjectURL(blob);
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    const pixels = Number(response.headers.get("pixels-per-square"));
    if (wanted) loaded({ url, width: image.width / pixels, height: image.height / pixels });
  }
  loaded();
  // Without its picture, a map is drawn plainly.
  if (hash) load().catch(() => wanted && loaded());
  return () => {
    wanted = false;
    URL.revokeObjectURL(url);
  };
}
