import { svelte } from "@sveltejs/vite-plugin-svelte";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

/** One sprite with just the icons that the games' packs, their wording or the client name. */
function iconSprite(): Plugin {
  const id = "virtual:icons";
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  return {
    name: "icon-sprite",
    resolveId: (source) => (source === id ? id : null),
    load(source) {
      if (source !== id) return null;
      const text = ["src", "../src/delve"]
        .flatMap((root) => readdirSync(root, { recursive: true, encoding: "utf8" }).map((file) => join(root, file)))
        .filter((file) => /\.(svelte|ts|py|toml)$/.test(file))
        .map((file) => readFileSync(file, "utf8"))
        .join("");
      const names = new Set(text.match(/(?<=")[a-z0-9-]+(?=")/g)?.filter((name) => Object.hasOwn(icons, name)));
      const symbols = [...names]
        .sort()
        .map((name) => `<symbol id="${name}" viewBox="0 0 512 512">${icons[name].body}</symbol>`);
      const sprite = `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join("")}</svg>`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: "icons.svg", source: sprite })}`;
    },
  };
}

export default defineConfig({
  plugins: [svelte(), iconSprite()],
  logLevel: "warn",
  build: { outDir: "../src/delve/server/static", emptyOutDir: true, assetsInlineLimit: 0 },
});
