<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import { GAMES, type GameId } from "./api";
  import FromRoster from "./FromRoster.svelte";
</script>

<Page title="Heroes" icon="swordwoman">
  <p class="story">
    Your own roster, which you can bring to any table here. A table plays a copy, so after an adventure open the Hero's
    sheet there and keep what they have gained.
  </p>
  {#each Object.entries(GAMES) as [game, { title, icon }] (game)}
    <section class="panel stack" aria-label={title}>
      <h2><Icon name={icon} /> {title}</h2>
      <FromRoster game={game as GameId} />
    </section>
  {/each}
</Page>
