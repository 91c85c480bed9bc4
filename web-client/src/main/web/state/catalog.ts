import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useStore } from "../lib";
import { api } from "../net";
import type { GameInfo } from "../net/wire";
import type { Game, GameModule, GameScreens } from "./GameModule";
import { serverInfo } from "./serverInfo";

/** The games that the server hosts. */
export const Catalog = createContext<Game[]>([]);

/** Absent until the catalog has loaded, which can be after an invite has come. */
let names: Map<string, string> | undefined;

/** For words written outside a component. A game that has been removed goes by its id. */
export function gameName(id: string): string {
  return names ? (names.get(id) ?? id) : "a game";
}

export async function loadCatalog(moduleOf: (info: GameInfo) => GameModule): Promise<Game[]> {
  const { items } = await api.catalog();
  names = new Map(items.map(({ id, name }) => [id, name]));
  return items.map((info) => ({ ...info, ...moduleOf(info) }));
}

/** Gives a game's screens. Every page but the home and account pages is drawn within it. */
export const Screens = createContext<((game: Game) => GameScreens) | undefined>(undefined);

export function useScreens(): (game: Game) => GameScreens {
  const screensOf = useContext(Screens);
  if (!screensOf) throw new Error("The games' screens have not been fetched for this page");
  return screensOf;
}

/** Those that a new table can play. */
export function useOfferedGames(): Game[] {
  const { withdrawnGames = [] } = useStore(serverInfo);
  return useContext(Catalog).filter(({ id }) => !withdrawnGames.includes(id));
}

export function useGame(id: string | undefined): Game | undefined {
  return useContext(Catalog).find((game) => game.id === id);
}
