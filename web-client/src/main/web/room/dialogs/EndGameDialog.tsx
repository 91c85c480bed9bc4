import { Confirm } from "../../ui";
import { useRoom } from "../session";

export function EndGameDialog({ onClose }: { onClose(): void }) {
  const { game, act } = useRoom();
  return (
    <Confirm
      title="End the game?"
      action="End the game"
      onConfirm={() => act({ type: "room.end" })}
      onClose={onClose}
    >
      {game.cardGame
        ? "It ends for everyone. Nobody wins, and the hand in play does not count."
        : "It ends for everyone, with the scores as they stand."}
    </Confirm>
  );
}
