import "@fontsource/alegreya/400.css";
import "@fontsource/alegreya/400-italic.css";
import "@fontsource/alegreya/700.css";
import "@fontsource/alegreya-sans/400.css";
import "@fontsource/alegreya-sans/700.css";
import "./theme.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { guardAgainstDoubleTaps } from "./doubleTaps";
import { keepFocus } from "./focus";
import { adoptLink } from "./keys";
import { keepLongText } from "./textLimits";

addEventListener("hashchange", async () => (await adoptLink()) && location.reload());
keepFocus();
guardAgainstDoubleTaps();
keepLongText();
adoptLink().then(() => {
  document.querySelector(".loading")?.remove();
  mount(App, { target: document.body });
});
