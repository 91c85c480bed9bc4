import { useRef } from "preact/hooks";
import { navigate } from "../../browser/router";
import { connection } from "../../net";
import type { Game, OptionValues } from "../../state";
import { Dialog, toastRefusal } from "../../ui";
import { GameChoices } from "../setup/GameChoices";

interface NewEventProps {
  /** The options that a game starts from. */
  rulesFor?(game: Game): OptionValues | undefined;
  /** Runs before going to the event, with its code. */
  opened?(code: string): Promise<unknown>;
  onClose(): void;
}

/** Opens an event of the chosen game. All else is settled in its lobby, while people come. */
export function NewEventDialog({ rulesFor, opened, onClose }: NewEventProps) {
  const opening = useRef(false);
  async function open(game: Game) {
    const format = game.eventFormats?.[0];
    if (!format || opening.current) return;
    opening.current = true;
    try {
      const { event = "" } = await connection.request({
        type: "event.create",
        game: game.id,
        format,
        options: rulesFor?.(game),
      });
      await opened?.(event);
      navigate(`/r/${event}`);
    } catch (caught) {
      opening.current = false;
      toastRefusal(caught);
    }
  }
  return (
    <Dialog title="An event of which game?" onClose={onClose}>
      <GameChoices only={({ eventFormats }) => !!eventFormats} onChoose={open} />
      <small class="aside">
        For 4 to 64 people. You get one link to send, and choose the format while they join.
      </small>
    </Dialog>
  );
}
