import { useState } from "preact/hooks";
import type { Season } from "protocol";
import { counted, day, dotted, isolated } from "../../lib";
import { call, useLoaded } from "../../net";
import {
  Collapsible,
  Confirm,
  Dialog,
  DialogButton,
  Field,
  Form,
  IconButton,
  PendingLine,
  StandingsTable,
  toastRefusal,
} from "../../ui";
import { PastEventLink } from "../events/PastEventPages";
import { useClub } from "./club";
/** A season's standings, one person's record with the others, and its events. */
export function SeasonPanel() {
  const { club, me, change } = useClub();
  const [chosen, choose] = useState<string>();
  const [person, setPerson] = useState(me);
  const id = chosen ?? club.seasons[0]?.id;
  // An event leaves the club's open rooms as it ends, and then belongs to the season.
  const key = [id, person, ...club.rooms.map(({ room }) => room)].join();
  const loaded = useLoaded(
    () => call<Season>("GET", `/clubs/${club.id}/seasons/${id}?user=${person}`),
    key,
  );
  const season = loaded.value;
  const next = (close: () => void) => (
    <Dialog title="Begin a new season" onClose={close}>
      <Form
        action="Begin the season"
        submit={(form) =>
          change("POST", "/seasons", form)
            .then(() => choose(undefined))
            .then(close)
        }
      >
        <Field
          label="Season name"
          name="name"
          autocomplete="off"
          dir="auto"
          hint="The season under way ends, and is kept. If it has had no event, it is only renamed."
        />
      </Form>
    </Dialog>
  );
  return (
    <section class="panel" aria-label="Season">
      <div class="row">
        <h2 class="grow">
          <bdi>{club.seasons.find((each) => each.id === id)?.name}</bdi>
        </h2>
        {club.organiser && (
          <DialogButton small dialog={next}>
            New season
          </DialogButton>
        )}
      </div>
      {club.seasons.length > 1 && (
        <select
          class="input"
          aria-label="Season"
          value={id}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {club.seasons.map(({ id, name, endedAt }) => (
            <option key={id} value={id}>
              {name} ({endedAt ? `ended ${day.format(endedAt)}` : "under way"})
            </option>
          ))}
        </select>
      )}
      {!season ? (
        <PendingLine {...loaded} />
      ) : season.events.length === 0 ? (
        <p class="muted">The standings begin with the club's next event.</p>
      ) : (
        <>
          <StandingsTable
            label="Season standings"
            aside="Events"
            me={me}
            lines={season.standings.map(({ user, rank, points, events, wins, member }) => ({
              user,
              rank,
              note: dotted(wins > 0 && `Won ${wins}`, !member && "Not a member"),
              aside: String(events),
              points: String(points),
            }))}
          />
          <small class="muted">
            An event gives 100 points for first place, 0 for last, and evenly between. Those who tie
            split theirs.
          </small>
          <Records season={season} person={person} onChoose={setPerson} />
          <SeasonEvents season={season} onChange={loaded.reload} />
        </>
      )}
    </section>
  );
}

function Records({
  season: { standings, records, bestPartner },
  person,
  onChoose,
}: {
  season: Season;
  person: string;
  onChoose(id: string): void;
}) {
  const { me } = useClub();
  const best = records.find(({ user }) => user.id === bestPartner);
  return (
    <Collapsible
      title="Head to head"
      summary={
        best &&
        `Best partner: ${isolated(best.user.name)}, ${best.wonTogether} of ${counted(best.together, "round")} won`
      }
    >
      <select
        class="input"
        aria-label="Whose record"
        value={person}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        <option value={me}>Your record</option>
        {standings.map(
          ({ user }) =>
            user.id !== me && (
              <option key={user.id} value={user.id}>
                {user.name}
              </option>
            ),
        )}
      </select>
      {records.length === 0 ? (
        <p class="muted">No rounds to show in this season.</p>
      ) : (
        <table class="club-records tabular" aria-label="Head to head">
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Won together</th>
              <th scope="col">Won–lost against</th>
            </tr>
          </thead>
          <tbody>
            {records.map(({ user, together, wonTogether, against, won, lost }) => (
              <tr key={user.id}>
                <th scope="row" class="clipped">
                  <bdi>{user.name}</bdi>
                </th>
                <td>{together > 0 ? `${wonTogether} of ${together}` : "–"}</td>
                <td>{against > 0 ? `${won}–${lost}` : "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Collapsible>
  );
}

function SeasonEvents({ season: { events }, onChange }: { season: Season; onChange(): void }) {
  const { club, change } = useClub();
  const [doomed, setDoomed] = useState<string>();
  return (
    <Collapsible title="Events" summary={counted(events.length, "event")}>
      <ol>
        {events.map((event) => (
          <li key={event.id} class="row">
            <PastEventLink event={event} />
            {club.organiser && (
              <IconButton
                icon="trash"
                label="Take out of the season"
                onClick={() => setDoomed(event.id)}
              />
            )}
          </li>
        ))}
      </ol>
      {doomed && (
        <Confirm
          title="Take it out of the season?"
          action="Take it out"
          onConfirm={() => change("DELETE", `/events/${doomed}`).then(onChange, toastRefusal)}
          onClose={() => setDoomed(undefined)}
        >
          It stops counting, for good. Its players keep it in their own history.
        </Confirm>
      )}
    </Collapsible>
  );
}
