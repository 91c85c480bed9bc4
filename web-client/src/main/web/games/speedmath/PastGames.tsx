import { useState } from "preact/hooks";
import type { GameInfo, Page, PastGame } from "protocol";
import { api } from "../../net/api";
import { useLoaded } from "../../net/useLoaded";
import type { OptionValues } from "../../setup/options";
import { Button } from "../../ui/Button";
import { Spinner } from "../../ui/Spinner";
import { toastRefusal } from "../../ui/Toasts";
import { PastGameRow } from "./PastGameRow";
import { Progress } from "./Progress";

const FETCHED_AT_ONCE = 100;
const SHOWN_AT_ONCE = 10;
const NONE: Page<PastGame> = { items: [] };

interface PastGamesProps {
  game: GameInfo;
  options: OptionValues;
  signedIn: boolean;
}

/** The chart of progress at the chosen settings, and every game played. */
export function PastGames({ game, options, signedIn }: PastGamesProps) {
  const fetchPage = (cursor?: string) =>
    api.pastGames({ game: game.id, limit: FETCHED_AT_ONCE, cursor });
  const { value: newest, refusal } = useLoaded(async () => (signedIn ? fetchPage() : NONE));
  const [changed, setChanged] = useState<Page<PastGame>>();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const { items, next } = changed ?? newest ?? NONE;

  async function showMore() {
    if (next && shown + SHOWN_AT_ONCE > items.length) {
      const earlier = await fetchPage(next);
      setChanged({ ...earlier, items: [...items, ...earlier.items] });
    }
    setShown(shown + SHOWN_AT_ONCE);
  }

  async function remove(id: string) {
    await api.deletePastGame(id);
    setChanged((latest) => ({
      next,
      items: (latest?.items ?? items).filter((past) => past.id !== id),
    }));
  }

  const pending = !newest && (refusal ? <p class="bad">{refusal.message}</p> : <Spinner />);
  return (
    <div class="speedmath sm-history">
      <section class="panel" aria-label="Progress">
        <h2>Progress</h2>
        {pending || <Progress game={game} options={options} played={items} />}
      </section>
      {items.length > 0 && (
        <section class="panel" aria-label="Past games">
          <h2>Past games</h2>
          <ol>
            {items.slice(0, shown).map((past) => (
              <PastGameRow
                key={past.id}
                game={game}
                past={past}
                onDelete={() => remove(past.id).catch(toastRefusal)}
              />
            ))}
          </ol>
          {(next || shown < items.length) && (
            <Button onClick={() => showMore().catch(toastRefusal)}>Show earlier games</Button>
          )}
        </section>
      )}
    </div>
  );
}
