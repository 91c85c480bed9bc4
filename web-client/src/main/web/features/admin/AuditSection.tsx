import type { AuditAction, AuditEntry } from "protocol";
import { when } from "../../lib";
import { EmptyState } from "../../ui";
import { adminApi } from "./adminApi";
import { PagedList } from "./parts";

/** What follows the name of whoever did it. The subject takes the place of the %. */
const DEEDS: Record<AuditAction, string> = {
  promote: "made % an administrator",
  demote: "took away the rights of %",
  addUser: "added %",
  addBot: "added the bot %",
  resetToken: "gave % a new token",
  resetLink: "made a reset link for %",
  rename: "renamed %",
  mute: "muted %",
  unmute: "unmuted %",
  ban: "banned %",
  unban: "unbanned %",
  holdAddress: "held sign-ups from the address of %",
  releaseAddress: "released the address of %",
  delete: "deleted %",
  watchTable: "went to watch the table of %",
  closeTable: "closed the table of %",
  closeReport: "closed a report about %",
  readPack: "looked through the pack %",
  sharePack: "shared the pack %",
  unsharePack: "stopped sharing the pack %",
  removePack: "removed the pack %",
  removePhoto: "removed a photo from the pack %",
  changeSettings: "changed the settings",
  newInvitation: "made a new invitation link",
  announce: "made an announcement",
  endAnnouncement: "took the announcement down",
};

export function AuditSection() {
  return (
    <>
      <h1>Audit log</h1>
      <p class="muted">
        Everything done here or with “parlor users”, the latest first. It cannot be edited.
      </p>
      <PagedList
        load={adminApi.audit}
        empty={<EmptyState icon="admin" title="Nothing yet" text="Each action appears here." />}
      >
        {(entry) => <AuditLine key={entry.number} entry={entry} />}
      </PagedList>
    </>
  );
}

export function AuditLine({ entry: { at, by, action, subject, detail } }: { entry: AuditEntry }) {
  const [before, after] = DEEDS[action].split("%");
  return (
    <li class="audit-line">
      <p>
        {by ? (
          <b>
            <bdi>{by}</bdi>
          </b>
        ) : (
          "The command line"
        )}{" "}
        {before}
        {after !== undefined &&
          (subject ? (
            <b>
              <bdi>{subject}</bdi>
            </b>
          ) : (
            "someone"
          ))}
        {after}
      </p>
      {detail && <small dir="auto">{detail}</small>}
      <small class="muted">{when.format(at)}</small>
    </li>
  );
}
