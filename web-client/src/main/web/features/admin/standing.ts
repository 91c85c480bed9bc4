import type { Person } from "protocol";
import { dotted, isolated } from "../../lib";
/** What kind of account it is, and what holds it back. */
export function standingOf({ user, username, admin, loadTester, ban, mute }: Person): string {
  return dotted(
    admin && "Administrator",
    user.bot ? "Bot" : !username ? "Guest" : `@${isolated(username)}`,
    loadTester && "Load test",
    ban && "Banned",
    mute && "Muted",
  );
}
