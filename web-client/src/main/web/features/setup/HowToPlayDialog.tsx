import type { Game } from "../../state";
import { Dialog } from "../../ui";

export function HowToPlayDialog({ game, onClose }: { game: Game; onClose(): void }) {
  return (
    <Dialog title={`How to play ${game.name}`} onClose={onClose}>
      <div class="how-to-play">
        <game.HowToPlay />
      </div>
    </Dialog>
  );
}
