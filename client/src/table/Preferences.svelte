<script lang="ts">
  import { prefer, preferences } from "../preferences.svelte";
  import Switch from "../ui/Switch.svelte";
</script>

<h3>On this device</h3>
<Switch
  name="Hints"
  note="Each rule in a line, the first time that it matters."
  on={preferences.hints}
  flip={() => prefer({ hints: !preferences.hints, taught: [] })}
/>
<Switch
  name="Notes on buttons"
  note="Small buttons spell out what they do."
  on={preferences.notes}
  flip={() => prefer({ notes: !preferences.notes })}
/>
