<script lang="ts">
  /** A switch is a setting that is on or off. The note says what it does. */
  let { name, note, on, flip }: { name: string; note: string; on: boolean; flip: () => void } = $props();
  const id = $props.id();
</script>

<div>
  <button aria-pressed={on} aria-describedby={id} onclick={flip}><b class="grow">{name}</b><i></i></button>
  <p class="faint" {id}>{note}</p>
</div>

<style>
  div {
    position: relative;
    min-height: 40px;
  }
  button {
    display: flex;
    width: 100%;
  }
  /* The whole row takes the tap. */
  button::after {
    position: absolute;
    inset: 0;
    content: "";
  }
  p {
    padding-right: 56px;
    line-height: 1.15;
  }
  i {
    width: 44px;
    height: 24px;
    padding: 3px;
    border: 1px solid var(--faint);
    border-radius: 99px;
    color: var(--faint);
  }
  i::before {
    display: block;
    width: 16px;
    height: 16px;
    border: 8px solid;
    border-radius: 50%;
    box-sizing: border-box;
    content: "";
    transition: translate 0.12s;
  }
  [aria-pressed="true"] i {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  [aria-pressed="true"] i::before {
    translate: 20px;
  }
</style>
