import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Club } from "protocol";

/** The club that a component is drawn in. */
export interface CurrentClub {
  club: Club;
  me: string;
  /** Changes the club by a route under its own, and shows it afresh. It rejects with a refusal. */
  change(method: string, path: string, body?: object): Promise<void>;
  /** The same, showing any refusal to the person. */
  act(method: string, path: string, body?: object): void;
}

export const ClubContext = createContext<CurrentClub | undefined>(undefined);

export function useClub(): CurrentClub {
  const club = useContext(ClubContext);
  if (!club) throw new Error("useClub needs a club around it");
  return club;
}
