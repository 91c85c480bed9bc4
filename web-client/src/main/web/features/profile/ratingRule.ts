import type { GameModule } from "../../state";

/** When a game is rated, as a sentence without its full stop. */
export function ratingRule({ partnerships }: Partial<GameModule>): string {
  return `A game is rated when ${partnerships ? "four" : "only"} people with accounts start it`;
}
