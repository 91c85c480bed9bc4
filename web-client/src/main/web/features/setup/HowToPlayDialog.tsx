import { type Game, useScreens } from "../../state";
import { Dialog } from "../../ui";

export function HowToPlayDialog({ game, onClose }: { game: Game; onClose(): void }) {
  const { HowToPlay } = useScreens()(game);
  return (
    <Dialog title={`How to play ${game.name}`} onClose={onClose}>
      <div class="how-to-play">
        <HowToPlay />
      </div>
    </Dialog>
  );
}
