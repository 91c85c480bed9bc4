import type { Announcements, SeatNames } from "parlor/kit";
import { counted, isolated, labelOf, myPlaceIn, placed, winnersLine } from "parlor/kit";
import { phaseOf, type Quiz } from "./useQuiz";
import type { GuessWhatPick, GuessWhatRound, GuessWhatSeatView, GuessWhatTable } from "./wire";

export const OUT_OF_ATTEMPTS = "You are out of attempts. Will anyone get it?";

export function roundLabelOf({ phase, roundNumber, rounds, pack }: GuessWhatTable): string {
  if (phase === "over") return "Final scores";
  const round = `${roundNumber}${rounds ? ` of ${rounds}` : ""}`;
  if (pack) return `Question ${round}`;
  return phase === "guessing" ? `Round ${round}` : `Up next: round ${round}`;
}

/** "Suns 20, Moons 10", or nothing in a game without teams. */
export function teamScoresOf({ teamScores }: GuessWhatTable): string {
  return teamScores.map((total, team) => `${TEAMS[team]?.name} ${total}`).join(", ");
}

export function askerOf({ master, category }: GuessWhatTable, seatNames: SeatNames): string {
  if (master === undefined) return category ?? "";
  return master === seatNames.mySeat ? "You ask" : `${labelOf(seatNames, master)} asks`;
}

export function attemptsLeftOf({ players }: GuessWhatTable, you: GuessWhatSeatView): number {
  return players.find(({ seat }) => seat === you.seat)?.attemptsLeft ?? 0;
}

export function verdictOf(
  { outcome, rightGuess, picks }: GuessWhatRound,
  seatNames: SeatNames,
): string {
  if (picks) return picksVerdictOf(picks, seatNames);
  if (rightGuess) return `${labelOf(seatNames, rightGuess.seat)} got it!`;
  if (outcome === "stopped") return "The game ended first";
  return outcome === "timeUp" ? "Time's up. Nobody got it" : "Out of guesses. Nobody got it";
}

function picksVerdictOf(picks: GuessWhatPick[], seatNames: SeatNames): string {
  const right = picks.filter(({ points }) => points > 0);
  const mine = picks.find(({ seat }) => seat === seatNames.mySeat);
  if (mine) return mine.points > 0 ? `Right! You get ${mine.points}` : "Not this time";
  const [first] = right;
  if (!first) return "Nobody got it";
  const name = labelOf(seatNames, first.seat);
  return right.length === 1
    ? `Only ${name} got it!`
    : `${right.length} got it, and ${name} was first`;
}

/** Says so if the game master or the host gave the points. */
export function allowanceOf(
  { allowed, master, rightGuess }: GuessWhatRound,
  seatNames: SeatNames,
): string {
  return allowed && rightGuess
    ? `${master === undefined ? "The host" : labelOf(seatNames, master)} allowed “${isolated(rightGuess.text)}”.`
    : "";
}

export function closenessOf({ freeCloseGuesses }: GuessWhatSeatView): string {
  return freeCloseGuesses > 0 ? "Close! Try again." : "Close! No more are free.";
}

export function overruleNoteOf({ table, you }: Quiz): string {
  if (you?.acceptable.length === 0)
    return "Guesses will show here, and you can accept any of them.";
  return table.lastRound?.rightGuess
    ? "These came earlier. If one should count, pick it to move the points."
    : "If a guess should count, pick it to give it the points.";
}

/** Between rounds, what the game master is up to. */
export function intermissionOf({ table, seatNames }: Quiz): string {
  const { phase, master, players, reviewing } = table;
  if (master === undefined) return table.held ? "Waiting for the host to go on" : "";
  if (reviewing)
    return `${isolated(seatNames.nameOf(master))} is taking a last look at the guesses`;
  if (players.find(({ seat }) => seat === master)?.left) {
    return "Waiting for someone to ask a question";
  }
  const doing = phase === "ready" ? "has a question. Get ready!" : "is thinking of a question";
  return `${isolated(seatNames.nameOf(master))} ${doing}`;
}

export function headlineOf(
  { winners, players, teamScores }: GuessWhatTable,
  seatNames: SeatNames,
): string {
  const [only] = players;
  if (only && players.length === 1) return counted(only.score, "point");
  if (teamScores.length === 0 || winners.length === 0) return winnersLine(seatNames, winners);
  const teams = new Set(
    players.filter(({ seat }) => winners.includes(seat)).map(({ team }) => team),
  );
  const [team = 0] = teams;
  return teams.size > 1 ? "The teams tie!" : `The ${TEAMS[team]?.name} win!`;
}

export function announcementsOf(quiz: Quiz): Announcements {
  const { table, you, seatNames } = quiz;
  const { question, lastRound, players } = table;
  const phase = phaseOf(table);
  if (phase === "guessing") {
    return [
      `${roundLabelOf(table)}. ${askerOf(table, seatNames)}: ${question} ${table.choices?.join(", ") ?? ""}`.trimEnd(),
      ...missesOf(quiz),
    ];
  }
  const answer =
    lastRound &&
    `The answer was ${isolated(lastRound.riddle.answer)}. ${verdictOf(lastRound, seatNames)} ${allowanceOf(lastRound, seatNames)}`.trimEnd();
  if (phase === "over") {
    return [
      answer,
      `Game over. ${headlineOf(table, seatNames)}`,
      myPlaceIn(placed(players), seatNames),
    ];
  }
  const standing = lastRound && standingOf(table, seatNames);
  if (phase === "reviewing" && you && you.seat === table.master) {
    return [answer, `That was the last round. ${overruleNoteOf(quiz)}`];
  }
  if (!you?.asked) return [answer, standing, intermissionOf(quiz)];
  return [answer, standing, phase === "asking" ? "Your turn to ask." : "Your question is set."];
}

function standingOf(table: GuessWhatTable, { mySeat }: SeatNames): string | undefined {
  if (table.teamScores.length > 0) return `${teamScoresOf(table)}.`;
  const mine = table.players.find(({ seat }) => seat === mySeat);
  return mine && `You have ${counted(mine.score, "point")}.`;
}

/** The count of attempts is a line of its own, since a close guess may or may not change it. */
function missesOf({ table, you, seatNames }: Quiz): Announcements {
  if (!you) return [];
  const [wrong, close] = [you.wrongGuesses.at(-1), you.closeGuesses.at(-1)];
  const left = attemptsLeftOf(table, you);
  return [
    wrong && `Not ${isolated(wrong)}.`,
    close && `${isolated(close)} is close.`,
    (wrong || close) && (left > 0 ? `${counted(left, "attempt")} left.` : OUT_OF_ATTEMPTS),
    ...you.acceptable.map(
      ({ seat, text, close }) =>
        close && `${labelOf(seatNames, seat)} is close with ${isolated(text)}.`,
    ),
  ];
}

export const TEAMS = [
  { name: "Suns", sign: "☀︎", colour: "theirs" },
  { name: "Moons", sign: "☾", colour: "ours" },
];
