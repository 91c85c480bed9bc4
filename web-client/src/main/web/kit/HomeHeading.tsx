import "./home-heading.css";
import { useState } from "preact/hooks";
import { HowToPlayDialog } from "../features/setup/HowToPlayDialog";
import type { Game } from "../state";
import { IconButton } from "../ui";

/** The top of a panel on a game's own home page: its picture, its name and how to play. */
export function HomeHeading({ game }: { game: Game }) {
  const [helping, setHelping] = useState(false);
  return (
    <>
      <div class="party-banner">
        <game.Art />
      </div>
      <div class="row">
        <h1 class="grow">{game.name}</h1>
        <IconButton icon="help" label="How to play" onClick={() => setHelping(true)} />
      </div>
      {helping && <HowToPlayDialog game={game} onClose={() => setHelping(false)} />}
    </>
  );
}
