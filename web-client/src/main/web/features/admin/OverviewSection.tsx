import type { Deliveries, Overview } from "protocol";
import { Link } from "../../browser/router";
import { classes, counted, day, figure, when } from "../../lib";
import { usePolled } from "../../net";
import {
  Captioned,
  type ChartPoint,
  FormProblem,
  Icon,
  LineChart,
  Pending,
  Totals,
} from "../../ui";
import { AnnounceButton } from "./AnnounceButton";
import { adminApi } from "./adminApi";

const hourAndMinute = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  hour: "numeric",
  minute: "2-digit",
});

export function OverviewSection() {
  const loaded = usePolled(() =>
    adminApi.overview(Intl.DateTimeFormat().resolvedOptions().timeZone),
  );
  const overview = loaded.value;
  return (
    <>
      <div class="admin-heading row wrapping">
        <h1>Overview</h1>
        <AnnounceButton />
      </div>
      {!overview ? (
        <Pending {...loaded} />
      ) : (
        <>
          <FormProblem
            text={loaded.refusal && `These figures are no longer fresh. ${loaded.refusal.message}`}
          />
          <Problems overview={overview} />
          <Totals
            name="Just now"
            figures={{
              "People online": overview.online,
              "Open tables": overview.tables,
              "In play": overview.playing,
              "Games today": overview.days.at(-1)?.games,
            }}
          />
          <div class="two-columns">
            <Chart
              title="People online"
              span="24 hours"
              name="Most at once:"
              points={overview.hours.map(({ at, online }) => ({
                label: hourAndMinute.format(at),
                value: online,
              }))}
            />
            <Chart
              title="Games a day"
              span="30 days"
              name="Games:"
              points={overview.days.map(({ at, games }) => ({
                label: day.format(at),
                value: games,
              }))}
            />
            <Chart
              title="Time to answer a move"
              span="99 in 100 are quicker"
              name="Milliseconds:"
              points={overview.hours.flatMap(({ at, moveMillis }) =>
                moveMillis === undefined
                  ? []
                  : { label: hourAndMinute.format(at), value: Math.max(1, Math.round(moveMillis)) },
              )}
            />
            <Health overview={overview} />
          </div>
        </>
      )}
    </>
  );
}

function Problems({ overview: { problems, openReports } }: { overview: Overview }) {
  if (problems.length + openReports === 0) {
    return (
      <p class="row good">
        <Icon name="check" /> All is well.
      </p>
    );
  }
  return (
    <ul class="admin-list panel divided" aria-label="What needs you">
      {openReports > 0 && (
        <li class="admin-problem row">
          <Icon name="report" />
          <Captioned
            label={`${counted(openReports, "report")} ${openReports === 1 ? "is" : "are"} waiting.`}
          />
          <Link class="button small" to="/admin/reports">
            Read
          </Link>
        </li>
      )}
      {problems.map(({ what, remedy, urgent }) => (
        <li key={what} class={classes("admin-problem row", urgent && "urgent")}>
          <Icon name="warning" />
          <Captioned label={urgent ? `Urgent: ${what}` : what} note={remedy} />
        </li>
      ))}
    </ul>
  );
}

function Chart({
  title,
  span,
  name,
  points,
}: {
  title: string;
  span: string;
  name: string;
  points: ChartPoint[];
}) {
  return (
    <section class="panel">
      <div>
        <h2>{title}</h2>
        <small class="muted">{span}</small>
      </div>
      {points.length > 0 ? (
        <LineChart name={name} points={points} />
      ) : (
        <p class="muted">Nobody has moved in the last 24 hours.</p>
      )}
    </section>
  );
}

function Health({ overview }: { overview: Overview }) {
  const {
    moveMillis,
    databaseBytes,
    databaseMillis,
    freeDiskBytes,
    backedUpAt,
    mail,
    push,
    nodes,
  } = overview;
  const facts = {
    Moves:
      moveMillis === undefined
        ? "None in the last 5 minutes"
        : `Answered within ${millis(moveMillis)}`,
    Database: `${size(databaseBytes)}, answers in ${millis(databaseMillis)}`,
    Disk:
      freeDiskBytes === undefined ? "Ask whoever runs the database" : `${size(freeDiskBytes)} free`,
    "Last backup": backedUpAt ? when.format(backedUpAt) : "None yet",
    Mail: mail ? deliveries(mail) : "Not set up",
    Push: deliveries(push),
    ...(nodes.length === 0 && { Cluster: "A single server" }),
  };
  return (
    <section class="panel">
      <h2>The server</h2>
      <dl class="facts">
        {Object.entries(facts).map(([name, value]) => [
          <dt key={name}>{name}</dt>,
          <dd key={`${name} is`}>{value}</dd>,
        ])}
      </dl>
      {nodes.length > 0 && (
        <ul class="stack" aria-label="Nodes">
          {nodes.map(({ address, alive, sockets, rooms }) => (
            <li key={address} class="row">
              <Captioned
                label={`Node ${address}`}
                note={`${counted(sockets, "socket")}, ${counted(rooms, "table")} in memory`}
              />
              <b class={alive ? "good" : "bad"}>{alive ? "Up" : "Silent"}</b>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function deliveries({ sent, failed }: Deliveries): string {
  return `${figure(sent)} sent and ${figure(failed)} failed in 24 hours`;
}

function millis(value: number): string {
  return `${value < 10 ? Math.max(0.1, value).toFixed(1) : figure(Math.round(value))} ms`;
}

function size(bytes: number): string {
  const megabytes = bytes / 2 ** 20;
  return megabytes < 1024
    ? `${figure(Math.round(megabytes))} MB`
    : `${(megabytes / 1024).toFixed(1)} GB`;
}
