import "./play-bots.css";
import { useState } from "preact/hooks";
import { Store, useStore } from "../../lib";
import { type Game, type OptionValues, playAlone, useOfferedGames } from "../../state";
import { Button, Icon, toastRefusal } from "../../ui";
import { BotRulesDialog } from "../setup/BotRulesDialog";

/** Outlives the buttons, which are drawn anew on the hub once a visitor has become a guest. */
const starting = new Store<string | undefined>(undefined);

async function start(game: Game, houseRules: OptionValues = {}) {
  if (starting.value) return;
  starting.set(game.id);
  const hints = game.options.some(({ name }) => name === "hints") || undefined;
  await playAlone(game.id, { ...houseRules, hints }).catch(toastRefusal);
  starting.set(undefined);
}

/** A game against bots with one tap, by the standard rules and with any hints that it has. */
export function PlayBots() {
  const busy = useStore(starting);
  const [choosing, setChoosing] = useState(false);
  const games = useOfferedGames().filter(({ peopleOnly }) => !peopleOnly);
  if (games.length === 0) return null;
  return (
    <>
      <section class="play-bots row baize" aria-label="Play against bots">
        <Icon name="bot" />
        <span class="captioned grow">
          Play against bots
          <small>
            Standard rules ·{" "}
            <button type="button" class="own-rules" onClick={() => setChoosing(true)}>
              Choose rules
            </button>
          </small>
        </span>
        <div class="actions">
          {games.map((game) => (
            <Button
              key={game.id}
              kind="primary"
              aria-label={`${game.name} against bots`}
              aria-busy={busy === game.id}
              onClick={() => start(game)}
            >
              {game.name}
            </Button>
          ))}
        </div>
      </section>
      {choosing && (
        <BotRulesDialog games={games} start={start} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}
