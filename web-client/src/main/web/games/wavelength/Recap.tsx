import "./wavelength.css";
import type { RecapProps } from "../GameModule";
import { headlineOf, reasonOf } from "./commentary";
import type { Player, Players } from "./players";
import { Rounds } from "./Rounds";
import { Waves } from "./Waves";

/** How a past game ended, and every round's words. */
export function Recap({ table, mySeat, nameOf }: RecapProps) {
  const result = table.game === "wavelength" && table.result;
  if (!result) return null;
  const player = (seat: number, side: Player["side"]): Player => ({
    seat,
    side,
    name: nameOf(seat),
    isMe: seat === mySeat,
    away: false,
  });
  const first = mySeat ?? 0;
  const players: Players = [player(first, "ours"), player(1 - first, "theirs")];
  return (
    <section class="wavelength wl-recap after-dark" aria-label="The words">
      <div class="wl-stage">
        <Waves tuning={result.ending === "won" ? "locked" : "lost"} strong={[true, true]} />
        <h2 class="wl-prompt" data-ending={result.ending}>
          {headlineOf(result)}
        </h2>
        <p class="aside">{reasonOf(result, players)}</p>
        {result.rounds.length > 0 && <Rounds rows={result.rounds} players={players} />}
      </div>
    </section>
  );
}
