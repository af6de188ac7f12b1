<script lang="ts">
  import { explain } from "../../api";
  import { warn } from "../../notices.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Switch from "../../ui/Switch.svelte";
  import type { NoticeSettings, Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import SecretField from "./SecretField.svelte";
  import { loadNoticeSettings, noticeSettings } from "./settings.svelte";

  /** The host says here where the table's notices go, and each person how to reach them. */
  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const loading = loadNoticeSettings(table);
  const settings = $derived(noticeSettings.now);
  const MENTION_HELP: Record<string, string> = {
    Discord:
      "Paste your Discord user ID. To find it, turn on Developer Mode under Settings, Advanced. " +
      "Then open your own profile and choose Copy User ID.",
    Slack: "Paste your Slack member ID. It is in your profile, under the three dots: Copy member ID.",
  };
  const server = $derived(settings?.ntfy === "public" ? "ntfy.sh" : "the host's server");
  const mentions = $derived(Object.entries(settings?.mentions ?? {}).map(([name, mention]) => `${name}: ${mention}`));

  async function change(path: string, fields: object) {
    noticeSettings.now = await table.fetch<NoticeSettings>(`/notifications${path}`, fields, "PUT");
  }

  async function test(path: string) {
    await table.fetch(`/notifications${path}/test`, undefined, "POST");
    await loadNoticeSettings(table);
  }

  function madeUpTopic() {
    const letters = "abcdefghjkmnpqrstuvwxyz23456789";
    const drawn = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => letters[byte % letters.length]);
    return `delve-${drawn.join("")}`;
  }
</script>

{#await loading}
  <Loading text="Fetching the notices…" />
{:then}
  {#if settings && screen.host}
    <SecretField
      label="Your group's channel"
      saved={settings.service && `Notices go to ${settings.service}.`}
      placeholder="https://discord.com/api/webhooks/…"
      failure={settings.failure}
      save={(url) => change("", { url })}
      test={() => test("")}
    >
      It is told whose move it is. In Discord, edit the channel, open Integrations, make a webhook and paste its URL.
      Any Apprise address works too, for Slack, Telegram or e-mail. It is never shown again.
    </SecretField>
    {#if settings.service}
      <Switch
        name="Send the story too"
        note="The channel reads what a watcher would: no secrets, and no table talk."
        on={settings.story}
        flip={() => change("", { story: !settings.story }).catch((error) => warn(explain(error)))}
      />
      {#if mentions.length}<p class="faint mentions">It mentions {mentions.join(", ")}.</p>{/if}
    {/if}
    <SecretField
      label="Server for players' phones"
      saved={settings.ntfy === "none" ? "" : `Phones are told through ${server.replace("the host's", "your")}.`}
      suggest={{ label: "Use ntfy.sh", value: () => "https://ntfy.sh" }}
      save={(ntfy_server) => change("", { ntfy_server })}
    >
      With an ntfy server, each player can have their own moves sent to the free ntfy app.
    </SecretField>
    {#if !settings.shared && (settings.service || settings.ntfy !== "none")}
      <p class="bad">The table is not shared, so a notice's link opens only on this computer. See Invite.</p>
    {/if}
  {:else if settings && !settings.service && settings.ntfy === "none"}
    <p class="faint">The host can have your group's channel, or your phone, told when it is your move.</p>
  {/if}
  {#if settings?.service}
    <SecretField
      label="Mention me in {settings.service}"
      saved={settings.mention && `You are mentioned as ${settings.mention}.`}
      save={(mention) => change("/mine", { mention })}
    >
      {MENTION_HELP[settings.service] ?? "Give your user name there, such as @ann."}
    </SecretField>
  {/if}
  {#if settings && settings.ntfy !== "none"}
    <SecretField
      label="My phone's topic"
      saved={settings.has_topic ? "Your moves go to your topic." : ""}
      failure={settings.topic_failure}
      suggest={{ label: "Make one up", value: madeUpTopic }}
      save={(topic) => change("/mine", { topic })}
      test={() => test("/mine")}
    >
      In the ntfy app, subscribe to this topic on {server}, and then save it here. It works like a password, and is
      never shown again.
    </SecretField>
  {/if}
{:catch error}
  <p class="bad">{explain(error)}</p>
{/await}

<style>
  .mentions {
    overflow-wrap: anywhere;
  }
</style>
