<script lang="ts">
  import { untrack } from "svelte";
  import { explain } from "../api";
  import { GAMES } from "../games";
  import { Playback } from "../moments/playback.svelte";
  import PlaybackControls from "../moments/PlaybackControls.svelte";
  import { providePictures } from "../pictures/subjects.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Replay } from "../wire";
  import type { Simulation } from "./simulation.svelte";

  let { simulation, which, close }: { simulation: Simulation; which: "typical" | "worst"; close: () => void } =
    $props();

  const LINES_SHOWN = 40;
  const loaded = untrack(async () => {
    const game = GAMES[simulation.order!.game];
    // A table's page has the catalog already, with its own packs in it.
    const [scene] = await Promise.all([game.simulator!.loadReplay(), game.hasCatalog() || game.loadCatalog()]);
    return { Scene: scene.default, playback: new Playback(await simulation.fetch<Replay>(`/replays/${which}`)) };
  });

  providePictures(() => undefined);
</script>

<Dialog title={which === "worst" ? "The worst fight" : "A typical fight"} icon="eye-target" wide {close}>
  {#await loaded}
    <p class="faint" role="status">Playing it again…</p>
  {:then { Scene, playback }}
    <Scene view={playback.viewAt(playback.at)} first={playback.viewAt(0)} cues={playback.latest} />
    <PlaybackControls {playback} />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="log" role="log" aria-label="What happened" tabindex="0">
      <div>
        {#each playback.lines.slice(-LINES_SHOWN) as { n, moment, icon, speaker, text, tone } (n)}
          <p class={[tone, { faint: moment < playback.at }]}><Icon name={icon} size="1em" /> <b>{speaker}</b> {text}</p>
        {/each}
      </div>
    </div>
  {:catch error}
    <p class="bad" role="alert">{explain(error)}</p>
  {/await}
</Dialog>

<style>
  /* Reversed, so that it stays scrolled to the latest line. */
  .log {
    display: flex;
    flex-direction: column-reverse;
    height: 8.5em;
    overflow-y: auto;
  }
</style>
