import "./table-size.css";
import type { TableSize } from "protocol";
import { optionsToSeat } from "../../state";
import { Button, type ButtonProps, ChoiceList } from "../../ui";
import { occupantOf, queueOf, type Room, useRoom } from "../session";

/** The host's choice of how many seats the table has, in a game that offers one. */
export function SizeChoice() {
  const { info, game, isHost, act } = useRoom();
  if (!game.sizes || !isHost) return null;
  return (
    <div class="size-choice row" role="radiogroup" aria-label="Players">
      <span aria-hidden="true">Players</span>
      <ChoiceList
        group="table-size"
        of={game.sizes}
        chosen={game.sizes.find(({ seats }) => seats === info.seats.length)}
        onChoose={({ options }) => act({ type: "room.configure", options })}
      >
        {({ seats }) => seats}
      </ChoiceList>
    </div>
  );
}

/** Another size of table, if the host has one that suits those who are here better. */
export function betterSize(room: Room): TableSize | undefined {
  const { info, game, isHost } = room;
  const waiting = queueOf(room).filter(({ online }) => online || info.turnHours).length;
  const people = info.seats.filter(({ user }) => user).length + waiting;
  const seated = info.seats.filter(occupantOf).length;
  // A bot that the host has seated keeps its place, unless someone is waiting for one.
  const wanted = waiting > 0 ? people : seated;
  const size = game.sizes?.find(({ options }) => options === optionsToSeat(game, wanted));
  if (!isHost || !size) return undefined;
  const grows = size.seats > info.seats.length;
  const shrinks = waiting === 0 && size.seats < info.seats.length;
  return grows || shrinks ? size : undefined;
}

/** Offers that size. It does not start, so that the lobby can first say if the game is rated. */
export function FitTable(look: Pick<ButtonProps, "kind" | "small">) {
  const room = useRoom();
  const size = betterSize(room);
  if (!size) return null;
  return (
    <Button {...look} onClick={() => room.act({ type: "room.configure", options: size.options })}>
      Make it {size.seats} players
    </Button>
  );
}
