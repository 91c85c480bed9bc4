import type { EventFormat, EventStanding } from "protocol";
import { counted, dotted, figure, isolated, listed } from "../../lib";
import { Icon, Podium, StandingsTable } from "../../ui";
import { pointsOf } from "./formats";

interface EventStandingsProps {
  standings: EventStanding[];
  me?: string;
  /** The ids of those who are offline. */
  away?: string[];
}

export function EventStandings({ standings, me, away = [] }: EventStandingsProps) {
  const nameOf = (id: string) =>
    id === me ? "you" : isolated(standings.find(({ user }) => user.id === id)?.user.name ?? "");
  const lines = standings.map((line) => ({
    user: line.user,
    rank: line.rank,
    note: dotted(
      line.partner && `With ${nameOf(line.partner)}`,
      line.replaced && `For ${listed(line.replaced.map(({ name }) => name))}`,
      line.left ? "Left" : line.out ? "Out" : away.includes(line.user.id) && "Away",
    ),
    aside: String(line.wins),
    points: figure(pointsOf(line)),
  }));
  return (
    <StandingsTable
      label="Standings"
      aside="Won"
      lines={lines}
      me={me}
      level={isLevel(standings)}
    />
  );
}

/** Whether nothing has told anyone apart yet. */
export function isLevel(standings: EventStanding[]): boolean {
  return standings.every(
    ({ rank, scores }) => rank === 1 && scores.every((score) => score === null),
  );
}

export function EventPodium({
  standings,
  format,
  me,
}: {
  standings: EventStanding[];
  format: EventFormat;
  me?: string;
}) {
  if (isLevel(standings)) return null;
  const placings = standings.map((line) => ({
    name: line.user.name,
    user: line.user,
    place: line.rank,
    result:
      format === "knockout" && !line.out
        ? "Unbeaten"
        : format === "knockout"
          ? `Out in round ${line.points + 1}`
          : counted(pointsOf(line), "point"),
    mine: line.user.id === me,
  }));
  return <Podium placings={placings} />;
}

/** "Ann wins", or "Ann and Bo win". */
export function winnersOf(standings: EventStanding[], me?: string): string {
  const first = standings.filter(({ rank }) => rank === 1).map(({ user }) => user);
  if (isLevel(standings)) return "Nothing was played";
  if (first.length === standings.length || first.length > 4) return "A tie at the top";
  const names = first.map(({ id, name }) => (id === me ? "You" : name));
  return `${listed(names)} ${first.length > 1 || first[0]?.id === me ? "win" : "wins"}`;
}

export function DownloadResults({ id }: { id: string }) {
  return (
    <a class="button small" href={`/api/events/${id}/results.csv`} download>
      <Icon name="download" />
      Download CSV
    </a>
  );
}
