import "./rounds.css";
import { Button, fetchRounds, Pending, type SeatNames, useLoaded, useRoom } from "parlor/kit";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { allowanceOf, verdictOf } from "./commentary";
import { Misses } from "./Misses";
import type { GuessWhatRound } from "./wire";

const AT_ONCE = 10;

/** The room's rounds, fetched a page at a time: a game may have 500, of 190 guesses each. */
export function RoundsOfMatch({ seatNames }: { seatNames: SeatNames }) {
  const room = useRoom();
  const [earlier, setEarlier] = useState<GuessWhatRound[]>([]);
  const log = useLoaded(async () => {
    // The one beyond a page tells whether there are more.
    const page = { skip: earlier.length, limit: AT_ONCE + 1 };
    const rounds = await fetchRounds<GuessWhatRound>(room, page);
    return { shown: [...earlier, ...rounds.slice(0, AT_ONCE)], more: rounds.length > AT_ONCE };
  }, earlier.length);
  if (!log.value) return <Pending {...log} />;
  const { shown, more } = log.value;
  const onMore = more ? () => setEarlier(shown) : undefined;
  return <Rounds rounds={shown} seatNames={seatNames} onMore={onMore} />;
}

/** A past game's rounds, unfolded a page at a time. */
export function PastRounds({ rounds, seatNames }: Omit<RoundsProps, "onMore">) {
  const [count, setCount] = useState(AT_ONCE);
  const onMore = count < rounds.length ? () => setCount(count + AT_ONCE) : undefined;
  return <Rounds rounds={rounds.slice(0, count)} seatNames={seatNames} onMore={onMore} />;
}

interface RoundsProps {
  rounds: GuessWhatRound[];
  seatNames: SeatNames;
  /** Absent once all are shown. */
  onMore?(): void;
}

/** Questions with their answers and guesses, in the order they were asked. */
function Rounds({ rounds, seatNames, onMore }: RoundsProps) {
  const list = useRef<HTMLOListElement>(null);
  const read = useRef(rounds.length);
  // Reading goes on from the first of the rounds just added.
  useLayoutEffect(() => {
    (list.current?.children[read.current] as HTMLElement | undefined)?.focus();
    read.current = rounds.length;
  }, [rounds.length]);
  if (rounds.length === 0) return null;
  return (
    <div class="stack">
      <ol ref={list} class="gw-rounds one-column" aria-label="Rounds">
        {rounds.map((round) => (
          <Round key={round.number} round={round} seatNames={seatNames} />
        ))}
      </ol>
      {onMore && <Button onClick={onMore}>Show more rounds</Button>}
    </div>
  );
}

function Round({ round, seatNames }: { round: GuessWhatRound; seatNames: SeatNames }) {
  return (
    <li tabIndex={-1}>
      <small class="party-caption">
        Round {round.number} ·{" "}
        <bdi>
          {round.master === undefined ? round.riddle.category : seatNames.nameOf(round.master)}
        </bdi>
      </small>
      <p dir="auto">{round.riddle.question}</p>
      <p>
        <b dir="auto">{round.riddle.answer}</b>{" "}
        <small class="muted">
          {verdictOf(round, seatNames)} {allowanceOf(round, seatNames)}
        </small>
      </p>
      <Misses kind="late" guesses={round.lateGuesses} seatNames={seatNames} />
      <Misses kind="close" guesses={round.closeGuesses} seatNames={seatNames} />
      <Misses guesses={round.wrongGuesses} seatNames={seatNames} />
    </li>
  );
}
