<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { fetched } from "../book/fetched.svelte";
  import { warn } from "../notices.svelte";
  import { useTable } from "../table/connection.svelte";
  import { frontmost } from "../ui/aboveDialogs";
  import type { Handout, Screen } from "../wire";
  import { pastedFile } from "./fetching";
  import FullScreen from "./FullScreen.svelte";
  import SubjectPicture from "./SubjectPicture.svelte";
  import { mayChange, opened, subjectOf, type Subject } from "./subjects.svelte";

  /** This lies over a table. It shows new handouts, and takes a picture that is dropped or pasted on its subject. */
  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  /** These have been closed here, and the server has yet to hear of it. */
  const closing = new SvelteSet<string>();
  const waiting = $derived(screen.handouts?.find((card) => !closing.has(card)));
  // What could not be fetched while the connection was lost is fetched when it is back.
  const handout = fetched<Handout>(() => (waiting && table.status === "open" ? `/handouts/${waiting}` : ""));

  const unopened = $derived(screen.handouts?.join(" ") ?? "");
  $effect(() => {
    for (const card of closing)
      if (!unopened.split(" ").includes(card)) closing.delete(card);
      else if (table.status === "open") table.fetch(`/handouts/${card}/opened`, {}).catch(() => {});
  });

  function take(event: Event, file: File | undefined, subject: Subject | undefined) {
    if (!file || !subject || frontmost().querySelector("[data-takes-pictures]")) return;
    event.preventDefault();
    if (mayChange(screen, subject)) Object.assign(opened, { subject, file });
    else warn(`The picture of ${subject.name} is not yours to change.`);
  }

  /** In a sheet's dialog there is one subject, wherever the file lands. */
  const inDialog = () => (frontmost() === document.body ? undefined : frontmost().querySelector("[data-subject]"));
  const under = ({ target }: Event) => subjectOf(inDialog() ?? (target as Element));
  const pointedAt = () => subjectOf([...frontmost().querySelectorAll("[data-subject]:hover")].at(-1));
  const close = () => Object.assign(opened, { subject: undefined, file: undefined });
</script>

<svelte:document
  ondragover={(event) => under(event) && event.dataTransfer?.types.includes("Files") && event.preventDefault()}
  ondrop={(event) => take(event, event.dataTransfer?.files[0], under(event))}
  onpaste={(event) => take(event, pastedFile(event), pointedAt() ?? under(event))}
/>

{#if opened.subject && mayChange(screen, opened.subject)}
  <SubjectPicture subject={opened.subject} file={opened.file} {close} />
{:else if opened.subject}
  <FullScreen name={opened.subject.name} picture={screen.pictures?.[opened.subject.id]} {close} />
{/if}
{#if handout.value && handout.value.card === waiting}
  {#key waiting}
    <FullScreen {...handout.value} note="Kept in your Journal, under Handouts." close={() => closing.add(waiting!)} />
  {/key}
{/if}
