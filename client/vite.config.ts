import { svelte } from "@sveltejs/vite-plugin-svelte";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { shardOf } from "./src/ui/shards.js";

/**
 * Each game has a sprite of the icons that it alone names, and a third has the others that the sources name. Homebrew
 * may use any icon, so all are also in many small sprites, each fetched only when it is needed. `icons.txt` lists them
 * for the pack checker.
 */
function iconSprites(): Plugin {
  const id = "virtual:icons";
  const REGISTRATION = "registration.ts";
  const require = createRequire(import.meta.url);
  const { icons } = require("@iconify-json/game-icons/icons.json");
  const { version } = require("@iconify-json/game-icons/package.json");
  const every = Object.keys(icons).sort();
  const symbol = (name: string) => `<symbol id="${name}" viewBox="0 0 512 512">${icons[name].body}</symbol>`;
  const sprite = (names: string[]) => `<svg xmlns="http://www.w3.org/2000/svg">${names.map(symbol).join("")}</svg>`;
  return {
    name: "icon-sprites",
    resolveId: (source) => (source === id ? id : null),
    load(source) {
      if (source !== id) return null;
      const sources = ["src", "../src/delve"]
        .flatMap((root) => readdirSync(root, { recursive: true, encoding: "utf8" }).map((file) => join(root, file)))
        .filter((file) => /\.(svelte|ts|py|toml)$/.test(file) && !file.includes("examples"));
      const games = readdirSync("src").filter((folder) => existsSync(join("src", folder, REGISTRATION)));
      const owners = new Map<string, string>();
      for (const file of sources) {
        const owner = (!file.endsWith(REGISTRATION) && games.find((game) => file.includes(game))) || "shared";
        for (const name of readFileSync(file, "utf8").match(/(?<=")[a-z0-9-]+(?=")/g) ?? [])
          owners.set(name, (owners.get(name) ?? owner) === owner ? owner : "shared");
      }
      const folder = `assets/icons-${version}`;
      for (const shard of new Set(every.map(shardOf))) {
        const source = sprite(every.filter((name) => shardOf(name) === shard));
        this.emitFile({ type: "asset", fileName: `${folder}/${shard}.svg`, source });
      }
      this.emitFile({ type: "asset", fileName: "icons.txt", source: every.join("\n") });
      const sprites = [...new Set(owners.values())].map((owner) => {
        const names = every.filter((name) => owners.get(name) === owner);
        const file = this.emitFile({ type: "asset", name: `icons-${owner}.svg`, source: sprite(names) });
        return `{ url: import.meta.ROLLUP_FILE_URL_${file}, names: new Set(${JSON.stringify(names)}) }`;
      });
      return `export const sprites = [${sprites}], shards = "/${folder}";`;
    },
  };
}

export default defineConfig({
  plugins: [svelte(), iconSprites()],
  logLevel: "warn",
  build: { outDir: "../src/delve/server/static", emptyOutDir: true, assetsInlineLimit: 0 },
});
