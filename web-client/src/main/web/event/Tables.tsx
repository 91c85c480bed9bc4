import type { EventInfo } from "protocol";
import { classes, figure, isolated, listed } from "../lib";
import { Button, Collapsible, Icon } from "../ui";
import { nameIn, sidesOf, sittingOut, useEvent } from "./event";
/** The tables of this round, or between rounds those of the next. */
export function TablesPanel() {
  const { info } = useEvent();
  const round = shownRound(info);
  return (
    <section class="panel" aria-label="Tables">
      <h2>{tablesTitle(info)}</h2>
      <Tables round={round} />
      <SittingOut round={round} />
      {info.stage === "between" && (
        <Collapsible title={`Results of round ${info.round}`}>
          <Tables round={round - 1} />
        </Collapsible>
      )}
    </section>
  );
}

/** As an index of the schedule. */
export function shownRound({ stage, round }: EventInfo): number {
  return stage === "between" ? round : round - 1;
}

export function tablesTitle(info: EventInfo): string {
  return info.stage === "between" ? `Next: round ${info.round + 1}` : "Tables";
}

export function Tables({ round }: { round: number }) {
  const { info } = useEvent();
  return (
    <ol class="event-tables">
      {info.schedule[round]?.map((seats, number) => (
        <TableCard key={number} number={number} seats={seats} current={round === info.round - 1} />
      ))}
    </ol>
  );
}

function TableCard({
  number,
  seats,
  current,
}: {
  number: number;
  seats: (string | null)[];
  current: boolean;
}) {
  const event = useEvent();
  const { session, info, me, progress, open } = event;
  const table = current ? info.tables[number] : undefined;
  const { hands = 0, scores = [] } = (current && progress[number]) || {};
  const points = table?.points ?? scores;
  const limit = info.settings.hands;
  const state = table?.points
    ? table.points.length > 0
      ? "Finished"
      : "Not played"
    : scores.length === 0
      ? "Playing"
      : `Hand ${hands + 1}${limit ? ` of ${limit}` : ""}`;
  // Someone at a table of their own would be given a stand-in while they looked at another.
  const watchable = table && !table.points && !session.onlyLooks && !info.you?.room;
  return (
    <li class={classes("event-table", seats.includes(me) && "mine")}>
      <div class="row wrapping">
        {" "}
        <h3 class="grow">
          Table {number + 1} {table && <small class="subtle">{state}</small>}
        </h3>
        {watchable && (
          <Button
            small
            icon="watch"
            aria-label={`Watch table ${number + 1}`}
            onClick={() => open(table)}
          >
            Watch
          </Button>
        )}
      </div>
      {sidesOf(info, seats).map((side) => {
        const [first = 0] = side;
        const score = points[first];
        return (
          <p key={first} class={classes("row", table?.winners.includes(first) && "won")}>
            <span class="event-side grow">
              {side.map((seat, index) => (
                <span key={seat} class="clipped">
                  {index > 0 && " & "}
                  {isolated(nameIn(event, seats[seat]))}
                </span>
              ))}
            </span>
            {table?.winners.includes(first) && (
              <span role="img" aria-label="Won">
                <Icon name="trophy" />
              </span>
            )}
            {score !== undefined && <b class="tabular">{figure(score)}</b>}
          </p>
        );
      })}
    </li>
  );
}

export function SittingOut({ round }: { round: number }) {
  const event = useEvent();
  const names = sittingOut(event.info, round).map(({ user }) => nameIn(event, user.id));
  if (names.length === 0) return null;
  return (
    <p class="muted">
      {event.info.format === "knockout" ? "With a bye" : "Not in this round"}: {listed(names)}
    </p>
  );
}
