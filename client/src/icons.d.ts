declare module "virtual:icons" {
  const url: string;
  export default url;
  export const named: Set<string>;
  export const shards: string;
}
