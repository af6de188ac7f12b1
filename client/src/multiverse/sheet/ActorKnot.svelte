<script lang="ts">
  import AttributeKnot from "../../heroes/AttributeKnot.svelte";
  import { notices } from "../../notices.svelte";
  import type { ActorView, HeroSheet, Pool } from "../../wire";
  import { compendium } from "../compendium";

  /** This shows an actor's knot as things stand, with what is left of each pool. */
  let { actor, sheet }: { actor: ActorView; sheet: HeroSheet } = $props();

  const pool = (of: Pool | null) => (of ? `${of.now}/${of.full}` : undefined);
  const defense = (term: string) => (/^armor$|_defense$/.test(term) ? actor.defenses[term.split("_")[0]] : undefined);
  const numbers = $derived({
    ...sheet.attributes,
    ...Object.fromEntries(
      Object.entries(actor.defenses).map(([which, { total }]) => [
        which === "armor" ? which : `${which}_defense`,
        total,
      ]),
    ),
    carrying: pool(sheet.carrying),
    heroics: pool(actor.heroics),
    speed: actor.speeds.land,
    essence: pool(actor.essence),
    hits: pool(actor.hits),
  });

  function explain(term: string) {
    const [entry, notes] = [compendium.glossary[term], defense(term)?.breakdown];
    notices.rule = { ...entry, text: entry.text + (notes ? ` Now: ${notes.join("; ")}.` : "") };
  }
</script>

<AttributeKnot {numbers} {explain} />
