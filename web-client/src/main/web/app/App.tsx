import { useContext } from "preact/hooks";
import { path } from "../browser/router";
import {
  CodePage,
  NicknamePage,
  RegisterPage,
  SignInPage,
} from "../features/accounts/AccountPages";
import { ConfirmPage, ForgotPage, UnsubscribePage } from "../features/accounts/MailPages";
import { ResetPage } from "../features/accounts/ResetPage";
import { AccountNeeded } from "../features/friends/AccountNeeded";
import { FriendPage } from "../features/friends/FriendPage";
import { FriendsPage } from "../features/friends/FriendsPage";
import { InvitePage, SignInForInvite } from "../features/friends/InvitePage";
import { HistoryPage, SignInNeeded } from "../features/history/HistoryPage";
import { PastGamePage } from "../features/history/PastGamePage";
import { HubPage } from "../features/home/HubPage";
import { WelcomePage } from "../features/home/WelcomePage";
import { LeaderboardPage } from "../features/leaderboard/LeaderboardPage";
import { ProfilePage } from "../features/profile/ProfilePage";
import { NotificationsPage } from "../features/settings/NotificationsPage";
import { SettingsPage } from "../features/settings/SettingsPage";
import { SetupPage } from "../features/setup/SetupPage";
import { useStore } from "../lib";
import { useLoaded } from "../net";
import type { GameInfo } from "../net/wire";
import { LoadingPage, NotFoundPage, PreferencesDialog } from "../page";
import { pluginModule } from "../plugins/pluginModule";
import { RoomPage } from "../room/screens/RoomPage";
import type { GameModule } from "../state";
import { Catalog, loadCatalog, loadServerInfo, normalCode, session } from "../state";
import { Announcer, Toasts } from "../ui";
import { ErrorBoundary } from "./ErrorBoundary";
import { UnreachablePage } from "./UnreachablePage";

interface AppProps {
  /** The games whose screens are in this bundle. */
  bundled: GameModule[];
}

export function App({ bundled }: AppProps) {
  return (
    <>
      <ErrorBoundary>
        <Site bundled={bundled} />
        <PreferencesDialog />
      </ErrorBoundary>
      <Toasts />
      <Announcer />
    </>
  );
}

function Site({ bundled }: AppProps) {
  // Options can change while a page is open, as when a pack is imported, so set-up asks again.
  const settingUp = useStore(path).startsWith("/new/");
  const moduleOf = (info: GameInfo) =>
    bundled.find(({ id }) => id === info.id) ?? pluginModule(info);
  const { value: games, refusal } = useLoaded(() => loadCatalog(moduleOf), settingUp);
  const hasServerInfo = useLoaded(() => loadServerInfo().then(() => true)).value;
  if (!games && refusal) return <UnreachablePage refusal={refusal} />;
  if (!games || !hasServerInfo) return <LoadingPage />;
  return (
    <Catalog.Provider value={games}>
      <CurrentPage />
    </Catalog.Provider>
  );
}

function CurrentPage() {
  const address = useStore(path).replace(/(.)\/$/, "$1");
  const current = useStore(session);
  const games = useContext(Catalog);
  if (current === undefined) return <LoadingPage />;

  const user = current?.user;
  if (address === "/") return user ? <HubPage user={user} /> : <WelcomePage />;
  if (address === "/signin") return <SignInPage />;
  if (address === "/register") return <RegisterPage />;
  if (address === "/reset") return <ResetPage />;
  if (address === "/forgot") return <ForgotPage />;
  if (address === "/confirm") return <ConfirmPage />;
  if (address === "/code") return <CodePage />;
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
  if (game) {
    const Setup = game.Setup ?? SetupPage;
    return <Setup key={game.id} game={game} signedIn={!!user} />;
  }

  const [, page, typed = ""] = address.match(/^\/(r|tv)\/([^/]+)$/) ?? [];
  const code = normalCode(typed.replaceAll("%20", ""));
  if (code) {
    const key = `${page} ${code} ${user?.id}`;
    return <RoomPage key={key} code={code} user={user} onTv={page === "tv"} />;
  }

  return <NotFoundPage />;
}
