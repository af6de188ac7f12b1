<script lang="ts">
  import type { Snippet } from "svelte";
  import { explain } from "../../api";

  /**
   * This takes something that is never shown again. Once it is set, `saved` says so, beside Test, Change and Remove.
   * `suggest` offers a first value, and `children` is the help.
   */
  type Props = {
    label: string;
    saved: string;
    placeholder?: string;
    failure?: string;
    save: (value: string) => Promise<void>;
    test?: () => Promise<void>;
    suggest?: { label: string; value: () => string };
    children: Snippet;
  };
  let { label, saved, placeholder, failure, save, test, suggest, children }: Props = $props();

  const id = $props.id();
  let typed = $state("");
  let changing = $state(false);
  let busy = $state(false);
  let result = $state({ text: "", failed: false });
  let group: HTMLElement;

  async function attempt(work: () => Promise<void>, done: string) {
    if (busy) return;
    busy = true;
    result = { text: "One moment…", failed: false };
    try {
      await work();
      result = { text: done, failed: false };
    } catch (error) {
      result = { text: explain(error), failed: true };
    }
    busy = false;
  }

  const store = (value: string) =>
    attempt(
      async () => {
        await save(value);
        [typed, changing] = ["", false];
        group.focus();
      },
      value ? "Saved." : "Removed.",
    );

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (typed.trim()) store(typed.trim());
  }
</script>

<div role="group" aria-labelledby={id} tabindex="-1" bind:this={group}>
  <b {id}>{label}</b>
  {#if saved && !changing}
    <p class="saved">{saved}</p>
    <div class="row">
      {#if test}<button class="button" onclick={() => attempt(test, "The test was sent.")}>Send a test</button>{/if}
      <button class="button" onclick={() => (changing = true)}>Change</button>
      <button class="button" onclick={() => store("")}>Remove</button>
    </div>
  {:else}
    <form class="row" onsubmit={submit}>
      <input
        class="grow"
        aria-labelledby={id}
        aria-describedby="{id}-help"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        maxlength="2000"
        {placeholder}
        bind:value={typed}
        {@attach (input) => void (changing && input.focus())}
      />
      {#if suggest && !typed}
        <button class="button" type="button" onclick={() => (typed = suggest.value())}>{suggest.label}</button>
      {/if}
      <button class="button">Save</button>
      {#if changing}<button class="button" type="button" onclick={() => (changing = false)}>Cancel</button>{/if}
    </form>
    <p class="faint" id="{id}-help">{@render children()}</p>
  {/if}
  {#if failure && saved && !result.failed}
    <p class="bad">The last notice was not sent: {failure}. It will be tried again.</p>
  {/if}
  <p role="status" class={result.failed ? "bad" : "faint"}>{result.text}</p>
</div>

<style>
  [role="group"] {
    outline: none;
  }
  input {
    flex-basis: 9rem;
    min-width: 0;
  }
  .saved {
    margin-bottom: 4px;
  }
  p {
    margin-top: 2px;
    line-height: 1.15;
  }
</style>
