import { request } from "../api";
import { download } from "../download";

export async function exportTable(id: string, title: string, key: string) {
  download(`${title}.delve`, await (await request(`/tables/${id}/export`, key)).blob());
}
