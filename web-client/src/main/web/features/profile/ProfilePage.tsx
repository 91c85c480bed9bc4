import "../../ui/person-heading.css";
import "./profile.css";
import type { Profile } from "protocol";
import { Link } from "../../browser/router";
import { isolated, useStore } from "../../lib";
import { api, useLoaded } from "../../net";
import { DeadEnd, Page, PendingPage, ReportButton } from "../../page";
import { contacts, session } from "../../state";
import { Avatar, Button, EmptyState, Totals, toastRefusal } from "../../ui";
import { KeepYourGames } from "../accounts/AccountPages";
import { GameCard } from "./GameCard";

const month = new Intl.DateTimeFormat(undefined, { month: "long", year: "numeric" });

/** How someone is doing in each game that they have played. */
export function ProfilePage({ id }: { id: string }) {
  const viewer = useStore(session);

  const loaded = useLoaded(() => api.profile(id), viewer);
  const profile = loaded.value;
  if (loaded.refusal?.code === "user_not_found") {
    return (
      <DeadEnd title="No such player" text="They are a guest, or have deleted their account." />
    );
  }
  if (!profile) return <PendingPage title="Profile" {...loaded} />;

  const mine = profile.user.id === viewer?.user.id;
  const played = [...profile.games].sort((one, other) => other.games - one.games);
  const sum = (of: "games" | "wins" | "losses") =>
    played.reduce((total, stats) => total + stats[of], 0);
  return (
    <Page title={isolated(profile.user.name)} layout="column">
      <Heading profile={profile} mine={mine} />
      {profile.guest && <KeepYourGames />}
      {played.length === 0 ? (
        <EmptyState
          icon="trophy"
          title="No games yet"
          text="Wins, streaks, high scores and ratings appear here as games finish."
        >
          {mine && (
            <Link class="button primary" to="/">
              Choose a game
            </Link>
          )}
        </EmptyState>
      ) : (
        <Totals
          name="All games"
          figures={{ Games: sum("games"), Wins: sum("wins"), Losses: sum("losses") }}
        />
      )}
      <div class="profile-games">
        {played.map((stats) => (
          <GameCard key={stats.game} stats={stats} />
        ))}
      </div>
    </Page>
  );
}

function Heading({ profile, mine }: { profile: Profile; mine: boolean }) {
  const { user, username, joinedAt } = profile;
  const signedIn = !!useStore(session);
  return (
    <div class="person-heading row">
      <Avatar user={user} />
      <div class="grow">
        <h1>
          <bdi>{user.name}</bdi>
        </h1>
        <p class="muted">
          {username && (
            <>
              <bdi>@{username}</bdi> ·{" "}
            </>
          )}
          {user.bot ? "A bot" : "Playing"} since {month.format(joinedAt)}
        </p>
      </div>
      {mine ? (
        <Link class="button small" to="/settings">
          Edit profile
        </Link>
      ) : (
        <>
          <Befriend profile={profile} />
          {signedIn && (
            <ReportButton form={{ user: user.id }} what={isolated(user.name)} user={user} />
          )}
        </>
      )}
    </div>
  );
}

function Befriend({ profile: { user } }: { profile: Profile }) {
  const registered = useStore(session)?.guest === false;
  const known = useStore(contacts);
  const relation = known?.find((contact) => contact.user.id === user.id)?.relation;
  if (!registered || !known || relation === "blocked") return null;
  if (relation === "outgoing") return <small class="muted">Request sent</small>;
  if (relation === "friend") {
    return (
      <Link class="button small" to={`/friends/${user.id}`}>
        Games together
      </Link>
    );
  }
  return (
    <Button small icon="addPerson" onClick={() => api.requestFriend(user.id).catch(toastRefusal)}>
      {relation === "incoming" ? "Accept request" : "Add friend"}
    </Button>
  );
}
