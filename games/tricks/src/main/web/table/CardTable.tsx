import "./table.css";
import "./shapes.css";
import "./sizes.css";
import {
  classes,
  IconButton,
  RoomPrompt,
  StrayTrumpContext,
  useRoom,
  useShortcuts,
} from "parlor/kit";
import { useState } from "preact/hooks";
import { HintButton } from "../advice/HintButton";
import { type CardGame, SHORT_HAND } from "../CardGame";
import { useScene } from "../pacing/useScene";
import { LastTrick } from "../results/LastTrick";
import { GameOver, HandOver } from "../results/Outcomes";
import { ScoreSheet } from "../results/ScoreSheet";
import { TableScope } from "../TableScope";
import { cardsOf, hasCard, type TrickTable } from "../wire";
import { stepThroughChoices, useKeptFocus } from "./focus";
import { Hand } from "./Hand";
import { promptFor, useNarration } from "./narration";
import { Prompt } from "./Prompt";
import { Scoreboard } from "./Scoreboard";
import { SeatPlate } from "./SeatPlate";
import { PassingTray, PickingTray } from "./Tray";
import { TrickPile } from "./TrickPile";
import { useMatchSeating } from "./useMatchSeating";
import { useMove } from "./useMove";
import { usePicks } from "./usePicks";

/** The table at which every trick-taking game is played. */
export function CardTable<Table extends TrickTable>({ game }: { game: CardGame<Table> }) {
  const room = useRoom();
  const [scene, hurry] = useScene<Table>(room.session);
  const { table, stage, result } = scene;
  const seating = useMatchSeating(table, scene.seat);
  const { offered, choose } = useMove(scene.seat, scene.step);
  const picks = usePicks(scene.legal, `${room.info.matchId} ${scene.seat} ${scene.step}`);
  const [sheet, setSheet] = useState<{ openAt?: number }>();
  const [recalling, setRecalling] = useState(false);
  const element = useKeptFocus();

  useNarration(game, seating, scene);
  useShortcuts(stepThroughChoices);
  useShortcuts(({ key, target }) => {
    if (key === "s") setSheet({});
    if (key === "l") setRecalling(true);
    const onControl = (target as Element).matches?.("button, input");
    if (key === "Escape" || (key === " " && !onControl)) hurry();
  });

  const spectating = scene.seat === undefined;
  const cardMoves = scene.legal.filter(hasCard);
  const decisions = scene.legal.filter((move) => cardsOf(move).length === 0);
  const handSize = game.handSize(table);
  const hasPassed = scene.passed.length > 0 && scene.received.length === 0;
  const hasTray = !!picks || hasPassed || (stage === "exchanging" && !spectating);
  const held = table.seats[seating.bottom]?.cards ?? 0;
  const strayTrump = game.strayTrump?.(table, room.info.options);
  // Until a trick is taken, the last one is from the hand before, with other trumps.
  const trickTaken = table.seats.some(({ tricks }) => tricks > 0);
  const plate = (seat: number) => (
    <SeatPlate
      patient={!!room.info.turnHours}
      key={seat}
      table={table}
      seat={seat}
      marks={game.seatMarks(table, seat)}
      clock={scene.clock}
      showsCards={seat !== scene.seat}
    />
  );

  return (
    <TableScope game={game} seating={seating} strayTrump={strayTrump}>
      <div ref={element} class="card-table">
        <h1 class="unseen">{room.game.name}</h1>
        <div
          class={classes(
            "table-layout after-dark",
            `seats-${table.seats.length}`,
            handSize <= SHORT_HAND && "short-hand",
            spectating && "spectating",
          )}
        >
          <Scoreboard table={table} target={room.info.options.target} />
          <div class="cloth baize" onPointerDown={hurry} />
          <div class="table-tools">
            <IconButton
              icon="lastTrick"
              label="Last trick"
              disabled={!table.lastTrick}
              onClick={() => setRecalling(true)}
            />
            <IconButton icon="scores" label="Score sheet" onClick={() => setSheet({})} />
          </div>
          <section class="felt compass" aria-label="Table" tabIndex={-1}>
            {seating.seats.slice(1).map(plate)}
            <div class="middle layered centring">
              {game.Centre && stage === "live" && !hasTray && <game.Centre table={table} />}
              {picks && (
                <PickingTray scene={scene} picks={picks} busy={!!offered} choose={choose} />
              )}
              {hasTray && !picks && <PassingTray scene={scene} />}
              <TrickPile
                cards={table.trick}
                winner={scene.trickWinner}
                sweeping={stage === "sweeping"}
              />
            </div>
            {game.Decision && decisions.length > 0 && (
              <fieldset
                key={scene.step}
                class="decision surface paper"
                aria-label="Your move"
                tabIndex={-1}
                disabled={!!offered}
              >
                <game.Decision table={table} moves={decisions} choose={choose} />
              </fieldset>
            )}
          </section>
          <div class="dock row">
            {plate(seating.bottom)}
            <RoomPrompt>
              <Prompt
                words={picks?.move ? "Ready?" : promptFor(game, seating, scene)}
                urging={scene.legal.length > 0}
              />
            </RoomPrompt>
            {room.info.hints && !spectating && (
              <HintButton
                asked={scene.legal.length > 0 && !offered ? scene.step : undefined}
                choose={choose}
              />
            )}
          </div>
          {!spectating && (
            <Hand
              cards={scene.hand}
              faceDown={scene.hand.length === 0 ? held : 0}
              capacity={handSize}
              moves={cardMoves}
              barred={scene.barred}
              picks={picks}
              received={scene.hand.length === handSize ? scene.received : []}
              offered={offered ? cardsOf(offered) : []}
              choose={choose}
            />
          )}
          {result && (
            <HandOver
              hand={result}
              millis={scene.holdMillis}
              onInspect={() => setSheet({ openAt: result.number })}
              onContinue={hurry}
            />
          )}
          {table.phase === "over" && <GameOver table={table} onInspect={() => setSheet({})} />}
        </div>
      </div>
      {sheet && <ScoreSheet table={table} {...sheet} onClose={() => setSheet(undefined)} />}
      {recalling && table.lastTrick && (
        <StrayTrumpContext.Provider value={trickTaken ? strayTrump : undefined}>
          <LastTrick trick={table.lastTrick} onClose={() => setRecalling(false)} />
        </StrayTrumpContext.Provider>
      )}
    </TableScope>
  );
}
