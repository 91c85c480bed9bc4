import type { Announcements, SeatNames } from "parlor/kit";
import { counted, listed, myPlaceIn, placed, winnersLine } from "parlor/kit";
import type { MemeChoice, MemeMatch, MemeRound, MemeTable } from "./wire";

const CHEERS = ["Nailed it!", "Spot on!", "That's the one!", "Meme material!"];
const GROANS = ["Not quite!", "A bold choice!", "Wrong meme!", "Nice try!"];

export function choiceOf(round: MemeRound, seat: number | undefined): MemeChoice | undefined {
  return round.choices.find((choice) => choice.seat === seat);
}

export function pickersOf(round: MemeRound, caption: number | undefined): number[] {
  return round.choices.filter((choice) => choice.caption === caption).map(({ seat }) => seat);
}

/** The best caption to put on the picture: the viewer's own, or else the more popular. */
export function featuredCaption(round: MemeRound, mySeat: number | undefined): string | undefined {
  const mine = choiceOf(round, mySeat)?.caption;
  const appeal = (caption: number) =>
    caption === mine ? round.choices.length + 1 : pickersOf(round, caption).length;
  const [featured = 0] = [...round.best].sort((one, other) => appeal(other) - appeal(one));
  return round.captions[featured];
}

export function verdictOf(round: MemeRound, mySeat: number | undefined): string {
  const mine = choiceOf(round, mySeat);
  if (!mine) {
    const right = round.choices.filter(({ points }) => points > 0).length;
    return right === 0 ? "Nobody got it!" : `${right} of ${round.choices.length} got it!`;
  }
  if (mine.caption === undefined) return "Out of time!";
  const remarks = mine.points > 0 ? CHEERS : GROANS;
  return remarks[(round.number - 1) % remarks.length] ?? "";
}

export function roundLabelOf({ roundNumber, rounds }: MemeTable): string {
  return rounds === 1 ? "Quick round" : `Round ${roundNumber} of ${rounds}`;
}

export function headlineOf({ players }: MemeTable, seatNames: SeatNames): string {
  if (players.length === 1) return counted(players[0]?.score ?? 0, "point");
  const winners = placed(players).filter(({ place, score }) => place === 1 && score > 0);
  return winnersLine(
    seatNames,
    winners.map(({ seat }) => seat),
  );
}

export function roundAnnouncementsOf({ table, you }: MemeMatch): Announcements {
  const { result, picture, captions, players } = table;
  if (!result) {
    return [
      `${roundLabelOf(table)}. ${picture.alt ?? "This picture has no description."}`,
      you?.asked && `Pick one of the ${captions.length} captions.`,
      you?.choice !== undefined && `You chose “${captions[you.choice]}”.`,
    ];
  }
  const best = result.best.map((caption) => `“${result.captions[caption]}”`);
  const mine = players.find(({ seat }) => seat === you?.seat);
  return [
    `${verdictOf(result, you?.seat)} The best captions were ${listed(best)}.`,
    mine && `You have ${counted(mine.score, "point")}.`,
  ];
}

export function finalAnnouncementsOf({ table, seatNames }: MemeMatch): Announcements {
  return [
    `Game over. ${headlineOf(table, seatNames)}`,
    table.players.length > 1 && myPlaceIn(placed(table.players), seatNames),
  ];
}
