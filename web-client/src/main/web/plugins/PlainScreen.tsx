import "./plain.css";
import type { Move } from "../net/wire";
import { Button } from "../ui";
import { fieldLabel, moveLabel, valueText } from "./labels";
import type { ScreenProps } from "./useScreen";

/** More buttons of one kind than this are not highlighted. */
const FEW_MOVES = 4;

/** Any game as a list of what its views hold, with a button for each legal move. */
export function PlainScreen({ table, you, players, rounds, move }: ScreenProps) {
  const legal = you?.legal ?? [];
  const seats = Object.fromEntries(players.map(({ seat, name }) => [seat, name]));
  return (
    <div class="plain">
      <div class="stack">
        <View
          title="The table"
          view={Object.assign({ seats }, table, rounds?.length && { roundLog: rounds })}
          omit={["game"]}
        />
        <View title="Your seat" view={you} omit={["kind", "seat", "step", "asked", "legal"]} />
      </div>
      {legal.length > 0 && (
        // Each step has new buttons, which `ui/doubleTap.ts` keeps a second tap away from.
        <section key={you?.step} class="stack" aria-label="Your move">
          <h2 class="party-caption">Your move</h2>
          {groupsOf(legal).map((group) => (
            <div
              key={group[0]?.type}
              class="plain-moves"
              style={{ "--letters": Math.max(...group.map((each) => moveLabel(each).length)) }}
            >
              {group.map((each, index) => (
                <Button
                  key={index}
                  kind={group.length > FEW_MOVES ? undefined : "primary"}
                  onClick={() => move(each)}
                >
                  {moveLabel(each)}
                </Button>
              ))}
            </div>
          ))}
        </section>
      )}
      {you?.asked && !you.legal && (
        <p class="muted">
          This game lists no moves, so it cannot be played without its own screen.
        </p>
      )}
    </div>
  );
}

/** The moves by type, the rarest first, so that a lone "Pass" is not lost under a hundred bids. */
function groupsOf(moves: Move[]): Move[][] {
  return [...new Set(moves.map(({ type }) => type))]
    .map((type) => moves.filter((move) => move.type === type))
    .sort((one, other) => one.length - other.length);
}

function View({ title, view, omit }: { title: string; view: unknown; omit: string[] }) {
  const fields = Object.entries(view ?? {}).filter(([key]) => !omit.includes(key));
  if (fields.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 class="party-caption">{title}</h2>
      <Value value={Object.fromEntries(fields)} />
    </section>
  );
}

function Value({ value }: { value: unknown }) {
  if (!hasParts(value)) return <>{valueText(value)}</>;
  if (Array.isArray(value)) {
    return (
      <ol class={value.some(hasParts) ? "plain-rows" : "plain-items wrapping"}>
        {value.map((item, index) => (
          <li key={index}>
            <Value value={item} />
          </li>
        ))}
      </ol>
    );
  }
  return (
    <dl class="plain-fields">
      {Object.entries(value).map(([key, field]) => (
        <div key={key}>
          <dt>{fieldLabel(key)}</dt>
          <dd>
            <Value value={field} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function hasParts(value: unknown): value is object {
  return typeof value === "object" && value !== null && Object.keys(value).length > 0;
}
