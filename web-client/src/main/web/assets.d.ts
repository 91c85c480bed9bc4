declare module "*.css";

declare module "*.svg" {
  const markup: string;
  export default markup;
}

/** Every game that has an `index.tsx`. `src/build/ListGames.java` writes this module. */
declare module "parlor/games" {
  const games: import("./state/GameModule").GameModule[];
  export default games;
}

/** Its Maven artifact has no types. */
declare module "htm" {
  const htm: { bind(h: unknown): (markup: TemplateStringsArray, ...values: unknown[]) => unknown };
  export default htm;
}
