import { useEffect } from "preact/hooks";
import type { Club, ClubSummary } from "protocol";
import { navigate } from "../../browser/router";
import { counted, isolated } from "../../lib";
import { api, call, useLoaded } from "../../net";
import { DeadEnd, Notice, Page, PendingPage } from "../../page";
import { Field, Form, Icon, Pending } from "../../ui";
import { WaysToAnAccount } from "../accounts/WaysToAnAccount";
import { ClubList } from "./ClubList";
import "./clubs.css";

export function ClubsPage() {
  const loaded = useLoaded(api.clubs);
  const clubs = loaded.value?.items;
  async function create({ name }: Record<string, string>) {
    navigate(`/clubs/${(await call<Club>("POST", "/clubs", { name })).id}`);
  }
  return (
    <Page title="Your clubs" layout="column clubs">
      <h1>Your clubs</h1>
      {!clubs ? (
        <Pending {...loaded} />
      ) : (
        clubs.length > 0 && (
          <section class="panel" aria-label="Your clubs">
            <ClubList clubs={clubs} />
          </section>
        )
      )}
      <section class="paper panel">
        <h2>Start a club</h2>
        <p class="muted">
          A club is a private group that meets again and again. It has its own house rules, a weekly
          night and season standings. To join one, open its invitation link.
        </p>
        <Form action="Start the club" submit={create}>
          <Field label="Club name" name="name" autocomplete="off" dir="auto" />
        </Form>
      </section>
    </Page>
  );
}

export function ClubsNeedAnAccount() {
  return (
    <Notice title="Clubs need an account" art={<Icon name="club" />}>
      <WaysToAnAccount />
    </Notice>
  );
}

/** Where an invitation link leads. */
export function JoinClubPage({ token, registered }: { token: string; registered: boolean }) {
  const path = `/club-invitations/${encodeURIComponent(token)}`;
  const loaded = useLoaded(() => call<ClubSummary>("GET", path));
  const club = loaded.value;
  const enter = (id?: string) => navigate(`/clubs/${id}`, { replace: true });
  useEffect(() => {
    if (club?.id) enter(club.id);
  }, [club?.id]);
  if (loaded.refusal?.code === "link_gone")
    return <DeadEnd title="This link has expired" icon="club" text={loaded.refusal.message} />;
  if (!club || club.id) return <PendingPage title="A club" {...loaded} />;
  return (
    <Notice title={`Join ${isolated(club.name)}`} art={<Icon name="club" />}>
      <p class="muted">
        A club with {counted(club.members, "member")}. They will see when you are online, and your
        results at the club.{!registered && " A club needs an account."}
      </p>
      {registered ? (
        <Form
          action="Join the club"
          submit={() => call<ClubSummary>("POST", path).then(({ id }) => enter(id))}
        >
          {null}
        </Form>
      ) : (
        <WaysToAnAccount />
      )}
    </Notice>
  );
}
