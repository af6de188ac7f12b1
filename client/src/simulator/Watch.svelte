<script lang="ts">
  import { untrack } from "svelte";
  import { explain } from "../api";
  import { GAMES } from "../games";
  import { providePictures } from "../pictures/subjects.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Replay } from "../wire";
  import type { Simulation } from "./simulation.svelte";

  let { simulation, which, close }: { simulation: Simulation; which: "typical" | "worst"; close: () => void } =
    $props();

  const BEAT_MS = 1100;
  const LINES_SHOWN = 40;
  let replay = $state.raw<Replay>();
  let [at, playing] = $state([0, false]);
  const loaded = untrack(async () => {
    const game = GAMES[simulation.order!.game];
    // A table's page has the catalog already, with its own packs in it.
    const [scene] = await Promise.all([game.simulator!.loadReplay(), game.hasCatalog() || game.loadCatalog()]);
    replay = await simulation.fetch<Replay>(`/replays/${which}`);
    return scene.default;
  });

  const last = $derived((replay?.moments.length ?? 1) - 1);
  const viewAt = (index: number) =>
    Object.fromEntries(
      Object.entries(replay!.moments[index].view).map(([field, piece]) => [
        field,
        Array.isArray(piece) ? piece.map((index) => replay!.pieces[index]) : replay!.pieces[piece],
      ]),
    );
  const view = $derived(replay && viewAt(at));
  const lines = $derived(
    (replay?.moments ?? [])
      .slice(0, at + 1)
      .flatMap(({ lines }, moment) => lines.map((line, index) => ({ ...line, moment, n: moment * 1000 + index })))
      .slice(-LINES_SHOWN),
  );

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => (at < last ? at++ : (playing = false)), BEAT_MS);
    return () => clearInterval(timer);
  });
  const go = (to: number) => ([at, playing] = [Math.max(0, Math.min(last, to)), false]);
  providePictures(() => undefined);
</script>

<Dialog title={which === "worst" ? "The worst fight" : "A typical fight"} icon="eye-target" wide {close}>
  {#await loaded}
    <p class="faint" role="status">Playing it again…</p>
  {:then Scene}
    <Scene {view} first={viewAt(0)} cues={lines.filter(({ moment }) => moment === at)} />
    <div class="row">
      <button class="button" aria-label="Step back" data-repeats onclick={() => go(at - 1)}>
        <Icon name="previous-button" />
      </button>
      <button class="button primary" onclick={() => ([playing, at] = [!playing, at === last ? 0 : at])}>
        <Icon name={playing ? "pause-button" : "play-button"} /> <b>{playing ? "Pause" : "Play"}</b>
      </button>
      <button class="button" aria-label="Step on" data-repeats onclick={() => go(at + 1)}>
        <Icon name="next-button" />
      </button>
      <input class="grow" type="range" aria-label="Step" max={last} bind:value={() => at, go} />
      <span class="faint">{at + 1} of {last + 1}</span>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="log" role="log" aria-label="What happened" tabindex="0">
      <div>
        {#each lines as { n, moment, icon, speaker, text, tone } (n)}
          <p class={[tone, { faint: moment < at }]}><Icon name={icon} size="1em" /> <b>{speaker}</b> {text}</p>
        {/each}
      </div>
    </div>
  {:catch error}
    <p class="bad" role="alert">{explain(error)}</p>
  {/await}
</Dialog>

<style>
  input[type="range"] {
    padding: 0;
    border: 0;
    accent-color: var(--accent);
  }
  /* Reversed, so that it stays scrolled to the latest line. */
  .log {
    display: flex;
    flex-direction: column-reverse;
    height: 8.5em;
    overflow-y: auto;
  }
</style>
