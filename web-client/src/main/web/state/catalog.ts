import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api } from "../net/api";
import type { Game, GameModule } from "./GameModule";

/** The games that the server hosts and this client can draw. */
export const Catalog = createContext<Game[]>([]);

const names = new Map<string, string>();

/** For words written outside a component. An invite can come before the catalog does. */
export function gameName(id: string): string {
  return names.get(id) ?? "a game";
}

export async function loadCatalog(bundled: GameModule[]): Promise<Game[]> {
  const { items } = await api.catalog();
  for (const { id, name } of items) names.set(id, name);
  return items.flatMap((info) => {
    const module = bundled.find(({ id }) => id === info.id);
    return module ? [{ ...info, ...module }] : [];
  });
}

export function useGame(id: string | undefined): Game | undefined {
  return useContext(Catalog).find((game) => game.id === id);
}
