<script lang="ts">
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { useDraft } from "../draft.svelte";
  import { spoken } from "../words";

  let { value, pick }: { value: string; pick: (icon: string) => void } = $props();

  const SHOWN = 48;
  const draft = useDraft();
  const { icons, built_in } = draft.workspace.schema;
  let open = $state(false);
  let sought = $state("");
  let pages = $state(1);
  const words = $derived(sought.toLowerCase().match(/[a-z0-9]+/g));
  const familiar = [
    ...new Set((built_in[draft.work.kind] ?? Object.values(built_in).flat()).map(({ icon }) => icon as string)),
  ].filter(Boolean);
  const found = $derived(words ? icons.filter((icon) => words.every((word) => icon.includes(word))) : familiar);

  function choose(icon: string) {
    pick(icon);
    open = false;
  }
</script>

<button class="button" aria-label="Icon: {spoken(value)}. Change…" onclick={() => (open = true)}>
  <Icon name={value} size="28px" /> Change…
</button>
{#if open}
  <Dialog title="Pick an icon" wide close={() => (open = false)}>
    <input
      type="search"
      aria-label="Search the icons"
      placeholder="Search {icons.length.toLocaleString()} icons: wolf, skull, potion…"
      bind:value={sought}
      oninput={() => (pages = 1)}
      {@attach (input) => void setTimeout(() => input.focus())}
    />
    <div>
      {#each found.slice(0, SHOWN * pages) as icon (icon)}
        <button class="button" title={spoken(icon)} aria-label={spoken(icon)} onclick={() => choose(icon)}>
          <Icon name={icon} size="44px" />
        </button>
      {/each}
    </div>
    {#if found.length > SHOWN * pages}<button class="button" onclick={() => pages++}>Show more</button>{/if}
    {#if words && !found.length}<p class="faint">No icon has that in its name. Try a plainer word.</p>{/if}
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(62px, 1fr));
    gap: 6px;
  }
  div .button {
    justify-content: center;
    padding: 8px 0;
  }
</style>
