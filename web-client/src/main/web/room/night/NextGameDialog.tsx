import { GameChoices } from "../../features/setup/GameChoices";
import { counted } from "../../lib";
import { type Game, lastOptions, optionsToSeat } from "../../state";
import { Dialog } from "../../ui";
import { isQueued, useRoom } from "../session";

/** The host's choice of what the room plays next, with how each game suits those who are here. */
export function NextGameDialog({ onClose }: { onClose(): void }) {
  const room = useRoom();
  const { info, game: current, act } = room;
  const watching = !room.mySeat && !isQueued(room);
  const people = info.seats.filter(({ user }) => user).length + (info.queue?.length ?? 0);

  async function choose(game: Game) {
    const same = game.id === current.id;
    const rules = same ? info.options : lastOptions(game);
    const options = same && !game.sizes ? undefined : { ...rules, ...optionsToSeat(game, people) };
    if (await act({ type: "room.nextGame", game: game.id, options })) onClose();
  }

  return (
    <Dialog title="What shall we play next?" onClose={onClose}>
      <GameChoices note={(game) => fit(game, people, watching)} onChoose={choose} />
      <small class="aside">Everyone stays at this table, and the link stays the same.</small>
    </Dialog>
  );
}

function fit(game: Game, people: number, watching: boolean): string {
  const { minPlayers, maxPlayers, peopleOnly, playsAlone } = game;
  if (people > maxPlayers) return `${maxPlayers} play, ${people - maxPlayers} waiting`;
  if (people >= minPlayers || playsAlone) {
    if (watching) return `${counted(people, "player")}, and you watch`;
    return people > 1 ? "Everyone plays" : "On your own";
  }
  // With too few for any table, the size stays as it was last chosen.
  if (game.sizes && !peopleOnly) return "With bots";
  const missing = minPlayers - people;
  return peopleOnly ? `Needs ${missing} more` : `With ${counted(missing, "bot")}`;
}
