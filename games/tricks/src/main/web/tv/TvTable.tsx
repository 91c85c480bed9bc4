import { handCount } from "../wire";
import "./tv.css";
import { classes, figure, play, useRoom, useTicking } from "parlor/kit";
import { useEffect } from "preact/hooks";
import type { CardGame, HandOf } from "../CardGame";
import type { Scene } from "../pacing/scenes";
import { useScene } from "../pacing/useScene";
import { useSeating } from "../seating";
import { TableScope, useCardGame } from "../TableScope";
import { TeamName } from "../TeamName";
import { promptFor, useNarration } from "../table/narration";
import { TrickPile } from "../table/TrickPile";
import { useMatchSeating } from "../table/useMatchSeating";
import type { TrickTable } from "../wire";
import { directionOf } from "./places";
import { TvSeat } from "./TvSeat";
import { TvVictory } from "./TvVictory";

/** How far from the middle a played card lies, in hundredths of its own width and height. */
const REACH = { across: 106, down: 52 };

/** A trick-taking game on a big screen, for any number of seats. It draws nobody's hand. */
export function TvTable<Table extends TrickTable>({ game }: { game: CardGame<Table> }) {
  const room = useRoom();
  const [scene] = useScene<Table>(room.session);
  const { table } = scene;
  const seating = useMatchSeating(table, undefined);
  useNarration(game, seating, scene);
  useTicking(scene.clock?.endsAt);
  return (
    <TableScope
      game={game}
      seating={seating}
      strayTrump={game.strayTrump?.(table, room.info.options)}
    >
      <div class={classes("tv-table baize", !seating.paired && "each-alone")}>
        <h1 class="unseen">{room.game.name}</h1>
        {table.phase === "over" ? <TvVictory table={table} /> : <Cloth scene={scene} />}
      </div>
    </TableScope>
  );
}

function Cloth({ scene }: { scene: Scene }) {
  const game = useCardGame();
  const seating = useSeating();
  const { target } = useRoom().info.options;
  const { table, stage, result, trickWinner } = scene;
  const placeOf = (seat: number) => {
    const { across, down } = directionOf(table, seat);
    return { "--across": across * REACH.across, "--down": down * REACH.down };
  };
  return (
    <>
      <TeamScores table={table} />
      {table.seats.map((_, seat) => (
        <TvSeat key={seat} scene={scene} seat={seat} />
      ))}
      <div class="tv-middle layered centring">
        {game.Centre && stage === "live" && <game.Centre table={table} />}
        <TrickPile
          cards={table.trick}
          winner={trickWinner}
          sweeping={stage === "sweeping"}
          placeOf={placeOf}
        />
      </div>
      <p class="tv-hand-facts one-column">
        <b>
          <game.Trumps table={table} />
        </b>
        {handCount(table, target === undefined ? undefined : `to ${target}`)}
      </p>
      <p class="tv-prompt">{promptFor(game, seating, scene)}</p>
      {result && <HandResult hand={result} millis={scene.holdMillis} />}
    </>
  );
}

/** Without teams, each score is at its seat instead. */
function TeamScores({ table }: { table: TrickTable }) {
  const game = useCardGame();
  const seating = useSeating();
  if (!seating.paired) return null;
  return (
    <section class="tv-team-scores" aria-label="Score">
      {table.scores.map((score, team) => (
        <p key={team} class={seating.colourOf(team)}>
          <TeamName team={team} />
          <b key={score}>{figure(score)}</b>
          <small>{game.teamNote?.(table, team)}</small>
        </p>
      ))}
    </section>
  );
}

function HandResult({ hand, millis }: { hand: HandOf; millis: number }) {
  const game = useCardGame();
  const seating = useSeating();
  useEffect(() => play("scores"), []);
  return (
    <div class="tv-hand-result centring">
      <section class="surface stack" aria-label="Result of the hand">
        <h2>{game.headline(hand, seating)}</h2>
        <game.HandScore hand={hand} />
        <span class="fuse" style={{ animationDuration: `${millis}ms` }} />
      </section>
    </div>
  );
}
