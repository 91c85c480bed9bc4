import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api } from "../net/api";
import type { Game } from "./GameModule";
import { registry } from "./registry";

/** The games that the server hosts and this client can draw. */
export const Catalog = createContext<Game[]>([]);

export async function loadCatalog(): Promise<Game[]> {
  const { items } = await api.catalog();
  return items.flatMap((info) => {
    const module = registry[info.id];
    return module ? [{ ...info, ...module }] : [];
  });
}

export function useGame(id: string | undefined): Game | undefined {
  return useContext(Catalog).find((game) => game.id === id);
}
