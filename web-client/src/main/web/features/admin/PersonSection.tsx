import { day, when } from "../../lib";
import { useLoaded } from "../../net";
import { termsOf } from "../../state";
import { Avatar, Button, Captioned, EmptyState, Pending, toastRefusal } from "../../ui";
import { AuditLine } from "./AuditSection";
import { DeletePersonButton, RenameButton, ResetLinkButton } from "./accountButtons";
import { adminApi } from "./adminApi";
import { BackTo } from "./parts";
import { RestrictButton } from "./RestrictButton";
import { standingOf } from "./standing";
/** One person, what has been done to them, and what can be. */
export function PersonSection({ id }: { id: string }) {
  const loaded = useLoaded(() => adminApi.person(id));
  const back = <BackTo to="/admin/people">People</BackTo>;
  if (loaded.refusal?.code === "user_not_found") {
    return (
      <>
        {back}
        <EmptyState
          icon="lost"
          title="No such person"
          text="Their account may have been deleted."
        />
      </>
    );
  }
  if (!loaded.value) return <Pending {...loaded} />;
  const { person, history } = loaded.value;
  const { user, email, joinedAt, seenAt } = person;

  return (
    <>
      {back}
      <div class="admin-person row">
        <Avatar user={user} />
        <div class="grow">
          <h1>
            <bdi>{user.name}</bdi>
          </h1>
          <p class="muted">{standingOf(person)}</p>
        </div>
      </div>
      <div class="two-columns">
        <section class="panel">
          <dl class="facts">
            {email && (
              <>
                <dt>Email</dt>
                <dd>
                  <bdi>{email}</bdi>
                </dd>
              </>
            )}
            <dt>Joined</dt>
            <dd>{when.format(joinedAt)}</dd>
            <dt>Last seen</dt>
            <dd>{seenAt ? `About ${day.format(seenAt)}` : "Signed out everywhere"}</dd>
          </dl>
          {(["mute", "ban"] as const).map((kind) => {
            const terms = person[kind];
            return (
              terms && (
                <div key={kind} class="row">
                  <Captioned label={kind === "ban" ? "Banned" : "Muted"} note={termsOf(terms)} />
                  {!person.admin && (
                    <Button
                      small
                      onClick={() => adminApi.lift(kind, id).then(loaded.reload, toastRefusal)}
                    >
                      {kind === "ban" ? "Unban" : "Unmute"}
                    </Button>
                  )}
                </div>
              )
            );
          })}
          {person.admin ? (
            <p class="muted">
              The console changes no administrator's account. That takes “parlor users”, on the
              server.
            </p>
          ) : (
            <div class="actions">
              <RestrictButton kind="mute" person={person} onDone={loaded.reload} />
              <RestrictButton kind="ban" person={person} onDone={loaded.reload} />
              <RenameButton person={person} onDone={loaded.reload} />
              {email && !person.ban && <ResetLinkButton person={person} onDone={loaded.reload} />}
              <DeletePersonButton person={person} />
            </div>
          )}
        </section>
        <section class="panel">
          <h2>What has been done</h2>
          {history.length === 0 ? (
            <p class="muted">Nothing yet.</p>
          ) : (
            <ul class="admin-list divided">
              {history.map((entry) => (
                <AuditLine key={entry.number} entry={entry} />
              ))}
            </ul>
          )}
        </section>
      </div>
    </>
  );
}
