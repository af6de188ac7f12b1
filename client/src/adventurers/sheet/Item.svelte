<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ItemView } from "../../wire";

  let { item, done }: { item: ItemView; done?: () => void } = $props();

  const table = useTable();
  const uses = $derived(["item", "give"].flatMap((group) => offers(table.questions("sheet"), group, item.id)));
</script>

<div>
  <p><Icon name={item.icon} /> <b>{item.name}{item.charges > 1 ? ` (${item.charges} uses)` : ""}.</b> {item.does}.</p>
  <p class="story faint"><i>{item.text}</i></p>
  <div class="row"><AnswerButtons of={uses} brief {done} /></div>
</div>
