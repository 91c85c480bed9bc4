import type { ComponentChildren, ComponentType } from "preact";
import type { OptionInfo, PastGame, SeatInfo } from "protocol";
import type { RoomView } from "../net";
import type { GameInfo } from "../net/wire";

/** What a game's `index.tsx` exports. Its name, seats and options come from the server's catalog. */
export interface GameModule {
  tagline: string;
  /** Set if opposite seats are partners. */
  partnerships?: boolean;
  /** Set if it is played in hands of cards, which changes some wording. */
  cardGame?: true;
  /** Set if the lowest score wins, so that history tells a result by its place. */
  lowestWins?: true;
  /** Set if a win in fewer rounds ranks higher. */
  rankedByRounds?: true;
  /** Set for a game from outside the bundle, of whose scores nothing is known. */
  plugIn?: true;
  /** Set if whoever creates a room may choose its code. */
  chosenCode?: true;
  /** What leaving a match costs, if not just the seat. */
  leaveWarning?: string;
  /** The button that goes on without an idle player, if that does not seat a bot. */
  skipLabel?: string;
  /** What a final score counts, if not points. */
  scoreUnit?: string;
  /** Which matches count on the leaderboard, if its measure does not say it all. */
  rankingNote?: string;
  /** Set if some of its options let one person play, though the catalog asks for more. */
  playsAlone?: true;
  /** What is offered to someone who has never chosen rules, where that is not the defaults. */
  firstOptions?: Record<string, unknown>;
  /** Words an option for the values that the others have. */
  adaptOption?(option: OptionInfo, values: Record<string, unknown>): OptionInfo;
  /** A picture that fills whatever box it is put in. */
  Art: ComponentType;
  /** A way straight into the game, on the home page. */
  Teaser?: ComponentType;
}

/** What a game's `screens.tsx` exports. It is fetched after the first page. */
export interface GameScreens<Table = unknown, You = unknown, Round = unknown> {
  /** What its moves sound like. A card table has sounds of its own. */
  sounds?: MoveSounds<Table, You>;
  /** At a daily table, tells in a few lines what led from the first of these tables to the last. */
  recount?(tables: Table[], seats: SeatInfo[], mySeat: number): ComponentChildren[];
  HowToPlay: ComponentType;
  /** The match itself, from its first view to its result. Reaches the room with `useRoom`. */
  Match: ComponentType;
  /**
   * The match for a big screen. It fills its box, is sized in `em` and shows only the public table.
   * Without one, a TV enlarges what a spectator sees.
   */
  Tv?: ComponentType;
  /** The game's home page, in place of the usual set-up page. */
  Setup?: ComponentType<{ game: Game; signedIn: boolean }>;
  /** A finished match in full, with no room around it. */
  Recap?: ComponentType<RecapProps<Table, Round>>;
}

export interface RecapProps<Table = unknown, Round = unknown> {
  table: Table;
  rounds: Round[];
  mySeat?: number;
  nameOf(seat: number): string;
  /** Its entry in the viewer's history, when it is drawn on its own page there. */
  summary?: PastGame;
}

export type Game = GameInfo & GameModule;

/** Plays whatever a game's move should sound like, given the views on either side of it. */
export type MoveSounds<Table = unknown, You = unknown> = (
  before: RoomView<Table, You>,
  after: RoomView<Table, You>,
) => void;
