import { useContext } from "preact/hooks";
import { NicknamePage, RegisterPage, SignInPage } from "../accounts/AccountPages";
import { loadNewcomers } from "../accounts/newcomers";
import { ResetPage } from "../accounts/ResetPage";
import { session } from "../accounts/session";
import { SettingsPage } from "../accounts/settings/SettingsPage";
import { AccountNeeded } from "../friends/AccountNeeded";
import { FriendPage } from "../friends/FriendPage";
import { FriendsPage } from "../friends/FriendsPage";
import { Catalog, loadCatalog } from "../games/catalog";
import { HistoryPage } from "../history/HistoryPage";
import { PastGamePage } from "../history/PastGamePage";
import { SignInNeeded } from "../history/SignInNeeded";
import { HubPage } from "../home/HubPage";
import { WelcomePage } from "../home/WelcomePage";
import { LeaderboardPage } from "../leaderboard/LeaderboardPage";
import { useStore } from "../lib/store";
import { useLoaded } from "../net/useLoaded";
import { PreferencesDialog } from "../preferences/PreferencesDialog";
import { ProfilePage } from "../profile/ProfilePage";
import { normalCode } from "../rooms/code";
import { RoomPage } from "../rooms/RoomPage";
import { SetupPage } from "../setup/SetupPage";
import { Announcer } from "../ui/Announcer";
import { Toasts } from "../ui/Toasts";
import { FaultBoundary } from "./FaultBoundary";
import { LoadingPage, NotFoundPage } from "./Notice";
import { path } from "./router";
import { UnreachablePage } from "./UnreachablePage";

export function App() {
  return (
    <>
      <FaultBoundary>
        <Site />
        <PreferencesDialog />
      </FaultBoundary>
      <Toasts />
      <Announcer />
    </>
  );
}

function Site() {
  // Options can change while a page is open, as when a pack is imported, so set-up asks again.
  const settingUp = useStore(path).startsWith("/new/");
  const { value: games, refusal } = useLoaded(loadCatalog, settingUp);
  const waysIn = useLoaded(() => loadNewcomers().then(() => true)).value;
  if (!games && refusal) return <UnreachablePage refusal={refusal} />;
  if (!games || !waysIn) return <LoadingPage />;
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
  if (address === "/leaderboard") return <LeaderboardPage />;

  if (address === "/settings" || address === "/profile") {
    if (!current) return <NicknamePage title="Who is playing?" action="Continue as a guest" />;
    const { id } = current.user;
    return address === "/profile" ? (
      <ProfilePage key={id} id={id} />
    ) : (
      <SettingsPage key={id} session={current} />
    );
  }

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

  const [, door, typed = ""] = address.match(/^\/(r|tv)\/([^/]+)$/) ?? [];
  const code = normalCode(typed.replaceAll("%20", ""));
  if (code) {
    const key = `${door} ${code} ${user?.id}`;
    return <RoomPage key={key} code={code} user={user} onTv={door === "tv"} />;
  }

  return <NotFoundPage />;
}
