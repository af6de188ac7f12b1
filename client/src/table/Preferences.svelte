<script lang="ts">
  import { prefer, preferences } from "../preferences.svelte";
</script>

<div class="row" role="group" aria-label="On this device">
  <span>On this device</span>
  <button
    class="button"
    aria-pressed={preferences.hints}
    onclick={() => prefer({ hints: !preferences.hints, taught: [] })}
  >
    Hints
  </button>
  <button class="button" aria-pressed={preferences.chime} onclick={() => prefer({ chime: !preferences.chime })}>
    Chime on my move
  </button>
</div>
