import { path } from "../browser/router";
import { RegisterPage, SignInPage } from "../features/accounts/AccountPages";
import { HubPage } from "../features/home/HubPage";
import { WelcomePage } from "../features/home/WelcomePage";
import { useStore } from "../lib";
import { useLoaded } from "../net";
import type { GameInfo } from "../net/wire";
import { LoadingPage, PreferencesDialog, ReportDialog } from "../page";
import type { GameModule } from "../state";
import { Catalog, loadCatalog, loadServerInfo, session } from "../state";
import { Announcer, InitialArt, Toasts } from "../ui";
import { ErrorBoundary } from "./ErrorBoundary";
import { OtherPage } from "./OtherPage";
import { UnreachablePage } from "./UnreachablePage";

interface AppProps {
  /** The games whose screens are in this bundle. */
  bundled: Record<string, GameModule>;
}

export function App({ bundled }: AppProps) {
  return (
    <>
      <ErrorBoundary>
        <Site bundled={bundled} />
        <PreferencesDialog />
        <ReportDialog />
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
    new Map(Object.entries(bundled)).get(info.id) ?? pluginModule(info);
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

/** For a game that is not in the bundle. */
function pluginModule({ name, tagline = "" }: GameInfo): GameModule {
  return { tagline, Art: () => <InitialArt name={name} />, plugIn: true };
}

function CurrentPage() {
  const address = useStore(path).replace(/(.)\/$/, "$1");
  const current = useStore(session);
  if (current === undefined) return <LoadingPage />;

  const user = current?.user;
  if (address === "/") return user ? <HubPage user={user} /> : <WelcomePage />;
  if (address === "/signin") return <SignInPage />;
  if (address === "/register") return <RegisterPage />;
  return <OtherPage address={address} />;
}
