/** The bundler fills this in: true under `parlor dev`. */
declare const PARLOR_DEV: boolean;

declare module "*.css";

declare module "*.svg" {
  const markup: string;
  export default markup;
}

/** Every game that has an `index.tsx`, by its id. `src/build/ListGames.java` writes this module. */
declare module "parlor/games" {
  const games: Record<string, import("./state/GameModule").GameModule>;
  export default games;
}

/** The `screens.tsx` of each of those games, by its id. */
declare module "parlor/screens" {
  const screens: Record<string, import("./state/GameModule").GameScreens>;
  export default screens;
}

/** Its Maven artifact has no types. */
declare module "htm" {
  const htm: { bind(h: unknown): (markup: TemplateStringsArray, ...values: unknown[]) => unknown };
  export default htm;
}
