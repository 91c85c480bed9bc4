import "./play-bots.css";
import { useContext, useState } from "preact/hooks";
import { Store, useStore } from "../../lib/store";
import { Catalog } from "../../state/catalog";
import type { Game } from "../../state/GameModule";
import type { OptionValues } from "../../state/options";
import { playAlone } from "../../state/playAlone";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { toastRefusal } from "../../ui/Toasts";
import { BotRulesDialog } from "../setup/BotRulesDialog";

/** Outlives the buttons, which are drawn anew on the hub once a visitor has become a guest. */
const starting = new Store<string | undefined>(undefined);

async function deal(game: Game, houseRules: OptionValues = {}) {
  if (starting.value) return;
  starting.set(game.id);
  await playAlone(game.id, { ...houseRules, hints: true }).catch(toastRefusal);
  starting.set(undefined);
}

/** A hand against bots with one tap, for anyone: by the standard rules, and with hints. */
export function PlayBots() {
  const busy = useStore(starting);
  const [choosing, setChoosing] = useState(false);
  const games = useContext(Catalog).filter(({ peopleOnly }) => !peopleOnly);
  return (
    <>
      <section class="play-bots baize" aria-label="Play against bots">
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
              onClick={() => deal(game)}
            >
              {game.name}
            </Button>
          ))}
        </div>
      </section>
      {choosing && <BotRulesDialog games={games} deal={deal} onClose={() => setChoosing(false)} />}
    </>
  );
}
