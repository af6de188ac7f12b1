import { MediaQuery } from "svelte/reactivity";

export const darkMode = new MediaQuery("prefers-color-scheme: dark");
