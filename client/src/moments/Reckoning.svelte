<script lang="ts">
  import Face from "../pictures/Face.svelte";
  import { heroColor, ON_HERO } from "../ui/heroColors";
  import Icon from "../ui/Icon.svelte";
  import type { Epilogue } from "../wire";
  import RouteMap from "./RouteMap.svelte";

  /** This is the body of an ending's page: the route, the deeds and the price. */
  let { epilogue }: { epilogue: Epilogue } = $props();

  const MOST_SPOILS = 4;
  const { adventure, route, party, price, spoils } = $derived(epilogue);
  const more = $derived(spoils.length - MOST_SPOILS);
</script>

<div class="reckoning">
  {#if route.length > 1}
    <div class="route">
      <h3>{adventure || "The route"}</h3>
      <RouteMap {route} />
    </div>
  {/if}
  <div>
    <h3>The deeds</h3>
    <ul class="deeds">
      {#each party as { name, icon, role, id, deeds, fell_at }, index (index)}
        {const dead = $derived(typeof fell_at === "string")}
        <li>
          <span class={["face", { dead }]} style:--color={heroColor(role)} style:color={ON_HERO}>
            <Face of={id} {icon} />
          </span>
          <p>
            <b class="story">{name}</b>
            {deeds.join(", ") || (dead ? "did not come home" : "was there at the end")}.
            {#if dead}<i class="bad">Fell{fell_at ? `: ${fell_at}` : ""}.</i>{/if}
          </p>
        </li>
      {/each}
    </ul>
  </div>
  <div>
    <h3>The price</h3>
    <ul class="price">
      {#each price as { icon, number, label } (label)}
        <li><b><Icon name={icon} size="0.9em" /> {number}</b> {label}</li>
      {/each}
    </ul>
    {#if spoils.length}
      <p class="spoils">
        <Icon name="open-treasure-chest" />
        <b>Won:</b>
        {spoils.slice(0, MOST_SPOILS).join(", ")}{more > 0 ? ` and ${more} more` : ""}.
      </p>
    {/if}
  </div>
</div>

<style>
  .reckoning {
    display: grid;
    gap: 4px;
    font-size: 0.86em;
    line-height: 1.08;
    animation: appear 0.5s;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-bottom: 3px;
    color: var(--tone);
    font-size: 0.9em;
    letter-spacing: 0.09em;
    text-align: center;
    text-transform: uppercase;
  }
  h3::before,
  h3::after {
    flex: 1;
    border-top: 1px solid var(--rule);
    content: "";
  }
  .deeds {
    display: grid;
    gap: 0.2em;
  }
  .deeds li {
    display: flex;
    align-items: center;
    gap: 0.55em;
  }
  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    overflow: hidden;
    border-radius: 50%;
    background: var(--color);
  }
  .dead {
    background: #555;
  }
  .price {
    display: flex;
    justify-content: space-around;
    color: var(--faint);
    text-align: center;
  }
  .price b {
    display: block;
    color: var(--ink);
    font-size: 1.4em;
  }
  .price :global(svg) {
    color: var(--tone);
    vertical-align: -0.1em;
  }
  .spoils {
    margin-top: 0.4em;
    text-align: center;
  }
  @container (min-width: 700px) {
    .reckoning {
      gap: 14px 32px;
      font-size: 1.05em;
      line-height: 1.15;
    }
    .reckoning:has(.route) {
      grid-template-columns: 1.15fr 1fr;
    }
    .route {
      display: grid;
      grid-row: span 2;
      grid-template-rows: auto 1fr;
    }
    .deeds {
      gap: 0.5em;
    }
  }
</style>
