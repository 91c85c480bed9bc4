import "./results.css";
import {
  CardMark,
  classes,
  counted,
  Dialog,
  figure,
  Icon,
  listed,
  Pending,
  useRounds,
} from "parlor/kit";
import type { HandOf } from "../CardGame";
import { type Seating, useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import { TeamName } from "../TeamName";
import { cardsOf, hasCards, type TrickTable } from "../wire";
import { Points } from "./ScoreTable";

interface ScoreSheetProps {
  table: TrickTable;
  /** The number of a hand to show unfolded. */
  openAt?: number;
  onClose(): void;
}

/** Every finished hand, newest first; each unfolds to its scoring and the hands as dealt. */
export function ScoreSheet({ table, openAt, onClose }: ScoreSheetProps) {
  const game = useCardGame();
  const seating = useSeating();
  const log = useRounds<HandOf>(`${table.handNumber} ${table.scores}`);
  const hands = log.value;
  return (
    <Dialog title="Score sheet" onClose={onClose}>
      {!hands && <Pending {...log} />}
      {hands?.length === 0 && (
        <p class="muted">
          {table.phase === "over"
            ? "No hand was finished."
            : "The first hand is still being played."}
        </p>
      )}
      {!!hands?.length && (
        <div class="score-sheet divided" {...sheetShape(seating)}>
          <SheetHeading />
          {[...hands].reverse().map((hand) => (
            <details key={hand.number} open={hand.number === openAt}>
              <summary class="sheet-line">
                <SheetEntries hand={hand} />
                <Icon name="expand" />
              </summary>
              <div class="stack sheet-hand">
                <h3>{game.headline(hand, seating)}</h3>
                <DealtHands hand={hand} />
                <game.HandScore hand={hand} />
              </div>
            </details>
          ))}
        </div>
      )}
    </Dialog>
  );
}

function DealtHands({ hand }: { hand: HandOf }) {
  const game = useCardGame();
  const seating = useSeating();
  const passed = hand.bidding
    .map(({ move }) => move)
    .filter(hasCards)
    .flatMap(cardsOf);
  return (
    <ul class="dealt-hands" aria-label="The hands as dealt">
      {seating.seats.map((seat) => (
        <li key={seat} class={seating.colourAt(seat)}>
          <small class="wrapping">
            <bdi class="clipped team-name">{seating.subject(seat)}</bdi>
            {summaryOf(hand, seat, seating, game.bidBy(hand, seat))}
          </small>
          <span class="dealt-cards">
            {hand.hands[seat]?.map((card) => (
              <span key={card} class={classes(passed.includes(card) && "passed")}>
                <CardMark card={card} />
                {passed.includes(card) && <span class="unseen">, passed</span>}
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

function summaryOf(
  { dealer, seats, tricks }: HandOf,
  seat: number,
  { paired }: Seating,
  bid?: string,
): string {
  const played = tricks.some(({ cards }) => cards.some((card) => card.seat === seat));
  const won = seats[seat]?.tricks ?? 0;
  const part = played
    ? `took ${paired ? won : counted(won, "trick")}`
    : tricks.length > 0 && "sat out";
  return ` ${listed([seat === dealer && "dealt", bid, part].filter((pastTense) => typeof pastTense === "string"))}`;
}

/** What tells the styles of a sheet how many columns it has. */
export function sheetShape({ paired, teams }: Seating) {
  return { "data-alone": !paired || undefined, style: { "--teams": teams.length } };
}

export function SheetHeading() {
  const seating = useSeating();
  return (
    <p class="sheet-line">
      <small class="muted">Hand</small>
      {seating.teams.map((team) => (
        <TeamName key={team} team={team} />
      ))}
    </p>
  );
}

/** One line of a score sheet. It has no column headers, so each figure is named for a listener. */
export function SheetEntries({ hand }: { hand: HandOf }) {
  const game = useCardGame();
  const seating = useSeating();
  return (
    <>
      <b>
        <span class="unseen">Hand </span>
        {hand.number}
      </b>
      {seating.teams.map((team) => {
        const { note, points, score } = game.sheetEntry(hand, team);
        return (
          <span key={team} class="captioned">
            <span>
              <span class="unseen">{seating.teamName(team)}: </span>
              {points !== 0 && <Points value={points} />} <span class="unseen">total </span>
              <b class="running-total">{figure(score)}</b>
            </span>
            <small>{note}</small>
          </span>
        );
      })}
    </>
  );
}
