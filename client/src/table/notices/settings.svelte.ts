import type { NoticeSettings } from "../../wire";
import type { Connection } from "../connection.svelte";

/** This holds what the server last said of this table's notices. It never says an address or a topic. */
export const noticeSettings = $state<{ now?: NoticeSettings }>({});

export async function loadNoticeSettings(table: Connection) {
  noticeSettings.now = await table.fetch<NoticeSettings>("/notifications");
}
