<script lang="ts">
  import { gamesWith } from "../games";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import FromRoster from "./FromRoster.svelte";
</script>

<Page title="Heroes" icon="swordwoman">
  <p class="story">
    Your own roster, which you can bring to any table here. A table plays a copy, so after an adventure open the Hero's
    sheet there and keep what they have gained.
  </p>
  {#each gamesWith("hasRoster") as { id, tab } (id)}
    <section class="panel stack" aria-label={tab.title}>
      <h2><Icon name={tab.icon} /> {tab.title}</h2>
      <FromRoster game={id} />
    </section>
  {/each}
</Page>
