import type { OptionValues } from "parlor/kit";
import { api, Pending, ShowMore, toastRefusal, useHistoryState, usePages } from "parlor/kit";
import { useState } from "preact/hooks";
import type { GameInfo, Page, PastGame } from "protocol";
import { PastGameRow } from "./PastGameRow";
import { Progress } from "./Progress";

const FETCHED_AT_ONCE = 100;
const SHOWN_AT_ONCE = 10;
const NONE: Page<PastGame> = { items: [] };

/** The chart of progress at the chosen settings, and every game played. */
export function PastGames(props: { game: GameInfo; options: OptionValues; signedIn: boolean }) {
  const { game, options, signedIn } = props;
  const pages = usePages(async (cursor) =>
    signedIn ? api.pastGames({ game: game.id, limit: FETCHED_AT_ONCE, cursor }) : NONE,
  );
  const [deleted, setDeleted] = useState<string[]>([]);
  const [shown, setShown] = useHistoryState("shown", SHOWN_AT_ONCE);
  const items = pages.items?.filter(({ id }) => !deleted.includes(id)) ?? [];

  function showMore() {
    if (shown + SHOWN_AT_ONCE > items.length) pages.more?.();
    setShown(shown + SHOWN_AT_ONCE);
  }

  async function remove(id: string) {
    await api.deletePastGame(id);
    setDeleted((earlier) => [...earlier, id]);
  }

  return (
    <div class="speedmath sm-history one-column">
      <section class="panel" aria-label="Progress">
        <h2>Progress</h2>
        {pages.items ? (
          <Progress game={game} options={options} played={items} />
        ) : (
          <Pending {...pages} />
        )}
      </section>
      {items.length > 0 && (
        <section class="panel" aria-label="Past games">
          <h2>Past games</h2>
          <ol class="divided">
            {items.slice(0, shown).map((past) => (
              <PastGameRow
                key={past.id}
                game={game}
                past={past}
                onDelete={() => remove(past.id).catch(toastRefusal)}
              />
            ))}
          </ol>
          <ShowMore
            label="Show earlier games"
            fetching={pages.fetching}
            more={pages.more || shown < items.length ? showMore : undefined}
          />
        </section>
      )}
    </div>
  );
}
