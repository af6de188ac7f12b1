import { Refused } from "../api";
import { hostKey } from "../keys";
import type { DungeonDetail, MapDetail } from "../wire";

export const MOST_MEGABYTES = 100;
export const MOST_PIXELS = 16384;
export const MOST_WEBP_PIXELS = 8192;
export const MOST_SIDE = 100;

/** A grid is given in the picture's pixels, by the side of a square and a corner of any square. */
export type Grid = { square: number; left: number; top: number };

/** These say what to make of a One Page Dungeon. */
export type Wishes = { game: string; stock: boolean; heroes?: number; level?: number };

/** This says whether to ask for wishes. The server has the last word on what a file is. */
export const isOnePageDungeon = async (file: File) =>
  file.size < 2 << 20 && /"rects"\s*:/.test((await file.text().catch(() => "")).replaceAll("\0", ""));

/** `fetch` cannot tell how much has been sent. */
export function upload(
  file: File,
  how: Grid | Wishes | undefined,
  sent: (share: number) => void,
): Promise<MapDetail | DungeonDetail> {
  const query = new URLSearchParams(Object.entries({ file: file.name, ...how }).map((pair) => pair.map(String)));
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open("POST", `/api/maps?${query}`);
    call.setRequestHeader("authorization", `Bearer ${hostKey()}`);
    call.setRequestHeader("content-type", "application/octet-stream");
    call.responseType = "json";
    call.upload.onprogress = ({ loaded, total }) => sent(total ? loaded / total : 1);
    call.onerror = reject;
    call.onload = () =>
      call.status < 300
        ? resolve(call.response)
        : reject(new Refused(call.response?.detail ?? `The upload was turned away (${call.status}).`));
    call.send(file);
  });
}
