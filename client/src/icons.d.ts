declare module "virtual:icons" {
  export const sprites: { url: string; names: Set<string> }[];
  export const shards: string;
}
