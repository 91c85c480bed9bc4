import "./scoreboard.css";
import {
  Avatar,
  classes,
  Icon,
  paced,
  placed,
  prefersReducedMotion,
  type SeatNames,
} from "parlor/kit";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SeatInfo } from "protocol";
import { Attempts } from "./Bulbs";
import { TEAMS, teamScoresOf } from "./commentary";
import { phaseOf } from "./useQuiz";
import type { GuessWhatPlayer, GuessWhatTable } from "./wire";

/** From this many players on, the list is longer than a screen. */
export const CROWD = 11;

interface ScoreboardProps {
  table: GuessWhatTable;
  seatNames: SeatNames;
  /** Who is online; absent in history. */
  seats?: SeatInfo[];
}

/** Everyone's score and attempts, best first. Someone who left without scoring is left out. */
export function Scoreboard(props: ScoreboardProps) {
  const { players, teamScores } = props.table;
  const shown = players.filter(({ left, score }) => !left || score > 0);
  return (
    <section class="gw-scores one-column" aria-label="Scores">
      {teamScores.length === 0 && <Ranking players={shown} {...props} />}
      {teamScores.length > 0 && shown.length >= CROWD && (
        <p class="gw-totals party-caption" aria-hidden="true">
          {teamScoresOf(props.table)}
        </p>
      )}
      {teamScores.map((total, index) => (
        <div key={index} class={TEAMS[index]?.colour}>
          <h2 class="gw-team">
            <span>
              <span aria-hidden="true">{TEAMS[index]?.sign}</span> {TEAMS[index]?.name}
            </span>{" "}
            <b>{total}</b>
          </h2>
          <Ranking players={shown.filter(({ team }) => team === index)} {...props} />
        </div>
      ))}
    </section>
  );
}

function Ranking({ players, ...props }: ScoreboardProps & { players: GuessWhatPlayer[] }) {
  const ranked = placed(players);
  const list = useReorderAnimation<HTMLOListElement>(ranked.map(({ seat }) => seat).join());
  return (
    <ol ref={list} class="one-column">
      {ranked.map((player) => (
        <PlayerRow key={player.seat} player={player} {...props} />
      ))}
    </ol>
  );
}

function PlayerRow(props: ScoreboardProps & { player: GuessWhatPlayer }) {
  const { player, table, seatNames, seats } = props;
  const { seat, score, left, attemptsLeft } = player;
  const name = seatNames.nameOf(seat);
  const live = table.phase !== "over";
  const absence = left ? "Left" : live && seats && !seats[seat]?.online && "Away";
  const isMaster = live && seat === table.master;
  const mine = seat === seatNames.mySeat;
  const notes = [mine && "You", isMaster && "Asking", absence].filter(Boolean);
  const { rightGuess, picks } = table.lastRound ?? {};
  const scored =
    rightGuess?.seat === seat || picks?.some((pick) => pick.seat === seat && pick.points > 0);
  return (
    <li class={classes("row", mine && "mine", live && absence && "absent", scored && "scored")}>
      <span class={classes("gw-face", live && !absence && "online")}>
        <Avatar name={name} />
      </span>
      <bdi class="clipped">{name}</bdi>
      <small class="subtle">{notes.join(" · ")}</small>
      {phaseOf(table) === "guessing" && !isMaster && !left && !table.choices && (
        <Attempts left={attemptsLeft} of={table.attempts} />
      )}
      {table.choices && attemptsLeft === 0 && (
        <span class="good row" role="img" aria-label="has chosen">
          <Icon name="check" />
        </span>
      )}
      <b class="gw-score tabular">
        {score}
        <span class="unseen"> points</span>
      </b>
    </li>
  );
}

const SLIDE_MILLIS = 600;

/** Slides a list's items from their old places whenever `order` changes. */
function useReorderAnimation<List extends HTMLElement>(order: string) {
  const list = useRef<List>(null);
  const places = useRef(new WeakMap<Element, { x: number; y: number }>());
  useLayoutEffect(() => {
    const calm = prefersReducedMotion();
    for (const item of list.current?.querySelectorAll<HTMLElement>(":scope > *") ?? []) {
      const was = places.current.get(item);
      const now = { x: item.offsetLeft, y: item.offsetTop };
      places.current.set(item, now);
      if (was && !calm) {
        item.animate(
          { translate: [`${was.x - now.x}px ${was.y - now.y}px`, "0 0"] },
          { duration: paced(SLIDE_MILLIS), easing: "ease-in-out" },
        );
      }
    }
  }, [order]);
  return list;
}
