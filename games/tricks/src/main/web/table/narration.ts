import { announce, type Card, counted, figure, listed, nameOf, useShortcuts } from "parlor/kit";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardGame, Question } from "../CardGame";
import type { Scene } from "../pacing/scenes";
import type { Seating } from "../seating";
import type { TrickTable } from "../wire";
import { awaitedAt, giverTo } from "./turns";

type Narrator = Pick<
  CardGame<TrickTable>,
  "question" | "announcements" | "headline" | "seatMarks" | "receiver"
>;

/** More players than this who are awaited together are counted instead of named. */
const MOST_NAMED = 2;

const LEAD: Question = { toYou: "Your lead", ofThem: "to lead" };
const FOLLOW: Question = { toYou: "Your turn", ofThem: "to play" };

/** What the table is waiting for, in a few words. */
export function promptFor(game: Narrator, seating: Seating, scene: Scene): string {
  const { table, stage, trickWinner } = scene;
  if (trickWinner !== undefined) return `${seating.subject(trickWinner)} won the trick`;
  if (stage === "exchanging") return "Everyone has passed";
  const awaited = awaitedAt(game, table);
  const [first] = awaited;
  if (first === undefined) return "";
  const { toYou, ofThem } = game.question(table) ?? (table.trick.length === 0 ? LEAD : FOLLOW);
  if (awaited.some((seat) => seat === seating.mine)) return toYou;
  if (awaited.length === 1) return `${seating.nameOf(first)} ${ofThem}`;
  const names = listed(awaited.map((seat) => seating.nameOf(seat)));
  return `Waiting for ${awaited.length > MOST_NAMED ? counted(awaited.length, "player") : names}`;
}

/**
 * What a screen reader says of a scene, a sentence at a time. It tells what differs from the last
 * one told, so it is still true after scenes were skipped or missed.
 */
export function narrate(game: Narrator, seating: Seating, scene: Scene, told?: Scene): string[] {
  const { table, hand, result } = scene;
  const earlier = told?.table.handNumber === table.handNumber ? told : undefined;
  const score = () => scoreOf(seating, table.scores);
  if (table.phase === "over") {
    if (earlier?.table.phase === "over") return [];
    return ["Game over", seating.victoryOf(table), score()];
  }

  const received = hand.filter((card) => !earlier?.hand.includes(card));
  const dealt = table.dealer === undefined ? "" : `, dealt by ${seating.object(table.dealer)}`;
  const giver = giverTo(game, table, scene.seat);
  const trickIsNew = scene.trickWinner !== undefined && earlier?.trickWinner === undefined;
  const isAskedAnew = scene.legal.length > 0 && !(told?.legal.length && told.step === scene.step);
  const news = game.announcements(table, earlier?.table, seating);
  return [
    !earlier && `Hand ${table.handNumber}${dealt}`,
    ...(trickIsNew ? [] : news),
    received.length > 0 &&
      receiptOf(received, hand, giver === undefined ? undefined : seating.subject(giver)),
    ...playsSince(earlier?.table, table, seating),
    ...(result && !earlier?.result ? [game.headline(result, seating), score()] : []),
    (trickIsNew || isAskedAnew) && promptFor(game, seating, scene),
    // What a trick brought about is told once it is known who took it.
    ...(trickIsNew ? news : []),
  ].filter((sentence) => sentence !== false);
}

/** The state of play for someone who has lost track of it, the most pressing first. */
export function recap(game: Narrator, seating: Seating, scene: Scene): string[] {
  const { table } = scene;
  const taken = table.seats.flatMap(({ tricks }, seat) =>
    tricks > 0 ? `${seating.subject(seat)} won ${counted(tricks, "trick")}` : [],
  );
  return [
    ...playsSince(undefined, table, seating),
    promptFor(game, seating, scene),
    ...game.announcements(table, undefined, seating),
    ...taken,
    scoreOf(seating, table.scores),
  ].filter((sentence) => sentence !== "");
}

export function handOf(hand: Card[]): string {
  return hand.length > 0 ? `Your cards: ${listed(hand.map(nameOf))}` : "You have no cards to see";
}

function receiptOf(received: Card[], hand: Card[], giver?: string): string {
  if (received.length === hand.length) return handOf(hand);
  return `${giver ? `${giver} passed you` : "You picked up"} the ${listed(received.map(nameOf))}`;
}

function playsSince(earlier: TrickTable | undefined, { trick }: TrickTable, seating: Seating) {
  return trick.flatMap(({ seat, card }, place) =>
    earlier?.trick.some((played) => played.card === card)
      ? []
      : `${seating.subject(seat)} ${place === 0 ? "led" : "played"} the ${nameOf(card)}`,
  );
}

function scoreOf(seating: Seating, scores: number[]): string {
  const teams = seating.teams.map(
    (team) => `${seating.teamName(team)} ${figure(scores[team] ?? 0)}`,
  );
  return `Score: ${teams.join(", ")}`;
}

/** Tells a screen reader of each scene as it is shown, and again when a key asks. */
export function useNarration(game: Narrator, seating: Seating, scene: Scene): void {
  const told = useRef<Scene>();
  useLayoutEffect(() => {
    say(narrate(game, seating, scene, told.current));
    told.current = scene;
  }, [scene]);
  useShortcuts(({ key }) => {
    if (key === "h") say([handOf(scene.hand), ...scene.barred.map(({ reason }) => reason)]);
    if (key === "t") say(recap(game, seating, scene));
  });
}

function say(sentences: string[]): void {
  if (sentences.length > 0) announce(sentences.map(withFullStop).join(" "));
}

function withFullStop(sentence: string): string {
  return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`;
}
