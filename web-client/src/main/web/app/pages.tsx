// The games come last, so that their styles follow all of the shell's.

import screens from "parlor/screens";
import { useContext } from "preact/hooks";
import { EventPage } from "../event/EventPage";
import { AboutPage } from "../features/accounts/AboutPage";
import { CodePage, NicknamePage } from "../features/accounts/AccountPages";
import { ConfirmPage, ForgotPage, UnsubscribePage } from "../features/accounts/MailPages";
import { ResetPage } from "../features/accounts/ResetPage";
import { ClubPage } from "../features/clubs/ClubPage";
import { ClubsNeedAnAccount, ClubsPage, JoinClubPage } from "../features/clubs/ClubsPage";
import { PastEventPage, PastEventsPage } from "../features/events/PastEventPages";
import { AccountNeeded } from "../features/friends/AccountNeeded";
import { FriendPage } from "../features/friends/FriendPage";
import { FriendsPage } from "../features/friends/FriendsPage";
import { InvitePage, SignInForInvite } from "../features/friends/InvitePage";
import { HistoryPage, SignInNeeded } from "../features/history/HistoryPage";
import { PastGamePage } from "../features/history/PastGamePage";
import { LeaderboardPage } from "../features/leaderboard/LeaderboardPage";
import { PackPage } from "../features/packs/PackPage";
import { PacksNeedAnAccount, PacksPage } from "../features/packs/PacksPage";
import { ProfilePage } from "../features/profile/ProfilePage";
import { NotificationsPage } from "../features/settings/NotificationsPage";
import { SettingsPage } from "../features/settings/SettingsPage";
import { SetupPage } from "../features/setup/SetupPage";
import { useStore } from "../lib";
import { watchedTable } from "../net";
import { DeadEnd, NotFoundPage } from "../page";
import { pluginScreens } from "../plugins/pluginScreens";
import { publishSdk } from "../plugins/sdk";
import { RoomPage } from "../room/screens/RoomPage";
import { TvCodePage } from "../room/tv/TvJoinPages";
import type { Game, GameScreens } from "../state";
import { Catalog, normalCode, Screens, session, useOfferedGames } from "../state";

import "./shared";

publishSdk();

/** Kept, since a component that is made anew loses its state. */
const known = new Map(Object.entries(screens));

function screensOf(game: Game): GameScreens {
  const found = known.get(game.id) ?? pluginScreens(game);
  known.set(game.id, found);
  return found;
}

/** Every page but those that a visit begins on. This file and all it needs are fetched apart. */
export function Pages({ address }: { address: string }) {
  return (
    <Screens.Provider value={screensOf}>
      <PageAt address={address} />
    </Screens.Provider>
  );
}

function PageAt({ address }: { address: string }) {
  const current = useStore(session);
  const games = useContext(Catalog);
  const offered = useOfferedGames();
  const user = current?.user;
  if (address === "/reset") return <ResetPage />;
  if (address === "/forgot") return <ForgotPage />;
  if (address === "/confirm") return <ConfirmPage />;
  if (address === "/about") return <AboutPage />;
  if (address === "/code") return <CodePage />;
  if (address === "/tv") return <TvCodePage />;
  if (address === "/leaderboard") return <LeaderboardPage />;

  if (["/settings", "/settings/notifications", "/profile"].includes(address)) {
    if (!current) return <NicknamePage title="Who is playing?" action="Continue as a guest" />;
    const { id } = current.user;
    if (address === "/settings/notifications") return <NotificationsPage key={id} />;
    return address === "/profile" ? (
      <ProfilePage key={id} id={id} />
    ) : (
      <SettingsPage key={id} session={current} />
    );
  }

  const [, token] = address.match(/^\/unsubscribe\/([^/]+)$/) ?? [];
  if (token) return <UnsubscribePage key={token} token={token} />;

  const [, invite] = address.match(/^\/invites\/([^/]+)$/) ?? [];
  if (invite)
    return current?.guest === false ? <InvitePage key={invite} id={invite} /> : <SignInForInvite />;

  const [, player] = address.match(/^\/players\/([^/]+)$/) ?? [];
  if (player) return <ProfilePage key={player} id={player} />;

  const [onFriendsPage, friend] = address.match(/^\/friends(?:\/([^/]+))?$/) ?? [];
  if (onFriendsPage) {
    if (!current || current.guest) return <AccountNeeded />;
    return friend ? <FriendPage key={friend} id={friend} /> : <FriendsPage />;
  }

  const [onPacksPage, pack] = address.match(/^\/packs(?:\/([^/]+))?$/) ?? [];
  if (onPacksPage) {
    if (!current || current.guest) return <PacksNeedAnAccount />;
    return pack ? <PackPage key={`${pack} ${user?.id}`} id={pack} /> : <PacksPage key={user?.id} />;
  }

  const [, invitation] = address.match(/^\/clubs\/join\/([^/]+)$/) ?? [];
  if (invitation)
    return (
      <JoinClubPage
        key={`${invitation} ${user?.id}`}
        token={invitation}
        registered={current?.guest === false}
      />
    );

  const [inClubs, club] = address.match(/^\/clubs(?:\/([^/]+))?$/) ?? [];
  if (inClubs) {
    if (!current || current.guest) return <ClubsNeedAnAccount />;
    const { id } = current.user;
    return club ? <ClubPage key={`${club} ${id}`} id={club} me={id} /> : <ClubsPage key={id} />;
  }

  const [inEvents, event] = address.match(/^\/events(?:\/([^/]+))?$/) ?? [];
  if (inEvents) {
    if (!user) return <SignInNeeded />;
    return event ? (
      <PastEventPage key={`${event} ${user.id}`} id={event} me={user.id} />
    ) : (
      <PastEventsPage key={user.id} />
    );
  }

  const [inHistory, match] = address.match(/^\/games(?:\/([^/]+))?$/) ?? [];
  if (inHistory) {
    if (!user) return <SignInNeeded />;
    return match ? (
      <PastGamePage key={`${match} ${user.id}`} id={match} />
    ) : (
      <HistoryPage key={user.id} />
    );
  }

  const game = games.find(({ id }) => address === `/new/${id}`);
  if (game && !offered.includes(game)) {
    const text = "Whoever runs this server has switched it off for now.";
    return <DeadEnd title={`${game.name} is not offered`} icon="games" text={text} />;
  }
  if (game) {
    const Setup = screensOf(game).Setup ?? SetupPage;
    return <Setup key={game.id} game={game} signedIn={!!user} />;
  }

  const [, page, typed = ""] = address.match(/^\/(r|tv)\/([^/]+)$/) ?? [];
  const code = normalCode(typed.replaceAll("%20", ""));
  if (code) {
    const key = `${page} ${code} ${user?.id}`;
    return (
      <RoomPage
        key={key}
        code={code}
        user={user}
        audience={page === "tv" ? "tv" : "member"}
        Event={EventPage}
      />
    );
  }

  const watched = watchedTable();
  if (watched)
    return (
      <RoomPage
        key={`${watched} ${user?.id}`}
        code={watched}
        user={user}
        audience="console"
        Event={EventPage}
      />
    );

  return <NotFoundPage />;
}
