<script lang="ts">
  import Page from "../ui/Page.svelte";
  import Reference from "./Reference.svelte";
</script>

<Page title="Rules" icon="open-book"><Reference /></Page>
