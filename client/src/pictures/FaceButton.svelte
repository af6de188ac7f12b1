<script lang="ts">
  import { useTable } from "../table/connection.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Size } from "./fetching";
  import Picture from "./Picture.svelte";
  import { mayChange, opened, takesPicture, type Subject } from "./subjects.svelte";

  /**
   * This draws a subject's picture or icon. A tap changes the picture, or for those who may not, shows it large.
   * Only a `token` is cut round.
   */
  type Props = { subject: Subject; icon?: string; width: string; size?: Size };
  let { subject, icon, width, size = "token" }: Props = $props();

  const table = useTable();
  const id = $derived(table.screen?.pictures?.[subject.id]);
  const whole = $derived(!!id && size !== "token");
  const changes = $derived(mayChange(table.screen!, subject));
</script>

{#if id || changes}
  <button
    class={{ whole }}
    aria-label={id ? `Picture of ${subject.name}` : "Add a picture"}
    title={changes ? (id ? "Change the picture" : "Add a picture") : undefined}
    onclick={() => Object.assign(opened, { subject, file: undefined })}
    {...takesPicture(subject)}
  >
    <Picture {id} {size} {icon} width={whole ? undefined : width} />
    {#if !id}<span><Icon name="photo-camera" size="12px" /></span>{/if}
  </button>
{:else}
  <Icon name={icon} size={width} />
{/if}

<style>
  button {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 28px;
    min-height: 28px;
    color: inherit;
    vertical-align: middle;
  }
  .whole {
    flex: 0 1 auto;
    min-width: 0;
  }
  span {
    position: absolute;
    right: -4px;
    bottom: -2px;
    display: flex;
    padding: 2px;
    border: 1px solid var(--rule);
    border-radius: 50%;
    background: var(--raised);
    color: var(--faint);
  }
</style>
