<script lang="ts">
  import type { Snippet } from "svelte";
  import SceneBackdrop from "../looks/SceneBackdrop.svelte";
  import type { LookView } from "../wire";

  /** A scene with no map stands on a picture of its place: a `heading`, then who is there, then a page of words. */
  type Props = { look: LookView; label: string; heading?: Snippet; figures?: Snippet; children: Snippet };
  let { look, label, heading, figures, children }: Props = $props();
</script>

<section aria-label={label} data-stage>
  <SceneBackdrop {look} />
  <div class="parts">
    {#if heading}<header>{@render heading()}</header>{/if}
    <div class="figures">{@render figures?.()}</div>
    {@render children()}
  </div>
</section>

<style>
  section {
    position: relative;
    overflow: hidden;
    container: stage / size;
  }
  .parts {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: clamp(4px, 1.5cqh, 14px);
    height: 100%;
    padding-bottom: clamp(6px, 2.5cqh, 22px);
    overflow: hidden auto;
  }
  /* The shade keeps the lettering legible on a noon sky. */
  header {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 2px;
    width: 100%;
    margin-bottom: -14px;
    padding: clamp(5px, 2.5cqh, 22px) 10px 18px;
    background: linear-gradient(#140d06c4, #140d06a6 calc(100% - 22px), #140d0600);
    color: #fff3d9;
    text-align: center;
    text-shadow: 0 1px 3px #000;
    text-wrap: balance;
    animation: appear 0.7s;
  }
  header :global(h2) {
    font-size: clamp(1.2rem, 4cqmin + 0.4rem, 2.3rem);
    letter-spacing: 0.02em;
  }
  .figures {
    display: flex;
    flex: 1 0 auto;
    align-items: end;
    justify-content: center;
    width: min(100% - 12px, 60rem);
  }
</style>
