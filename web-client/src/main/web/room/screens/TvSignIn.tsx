import { api } from "../../net/api";
import { useLoaded } from "../../net/useLoaded";
import { HomeLink, LoadingPage, Notice } from "../../page/Notice";
import { setSession } from "../../state/session";

/** Typing with a remote control is slow, so a TV becomes a guest without being asked its name. */
export function TvSignIn({ code }: { code: string }) {
  const { refusal } = useLoaded(async () => {
    await api.room(code);
    setSession(await api.playAsGuest({ nickname: "TV" }));
  }, code);
  if (!refusal || refusal.temporary) return <LoadingPage />;
  return (
    <Notice title="No table here">
      <p class="muted">{refusal.message}</p>
      <HomeLink />
    </Notice>
  );
}
