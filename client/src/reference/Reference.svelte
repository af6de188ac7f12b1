<script lang="ts"></script>

<span hidden></span>
