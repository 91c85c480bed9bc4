package parlor.server.admin;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.NoticeKind;
import parlor.protocol.Restriction;
import parlor.protocol.User;
import parlor.protocol.admin.AuditAction;
import parlor.protocol.admin.RenameForm;
import parlor.server.accounts.AddressHolds;
import parlor.server.accounts.BotAccounts;
import parlor.server.accounts.Member;
import parlor.server.accounts.Members;
import parlor.server.accounts.PasswordResets;
import parlor.server.accounts.Restrictions;
import parlor.server.errors.Refusal;
import parlor.server.notices.NewNotice;
import parlor.server.notices.PendingNotices;
import parlor.server.settings.AccountDeletion;
import parlor.server.storage.ChangeSignal;
import parlor.server.text.Text;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiPredicate;

/**
 * All that the console and {@code parlor users} do to accounts. It needs only the database, where
 * running servers see it. Each method takes a username, an email address or an id, throws a
 * {@link Refusal} to say no, and blocks.
 */
public final class PeopleAdmin {
    /** Someone as they are after an action, and whether it changed anything. */
    public record Outcome(Member member, boolean changed) {}

    /** A secret that was made for someone: the path of a reset link, or a bot's token. */
    public record Issued(Member member, String secret) {}

    private static final int MAX_WHO_LENGTH = 254;

    private final Jdbi jdbi;
    private final TimeSource time;
    private final AuditLog audit;
    private final Members members;
    private final AddressHolds holds;

    public PeopleAdmin(Jdbi jdbi, TimeSource time) {
        this.jdbi = jdbi;
        this.time = time;
        audit = new AuditLog(jdbi, time);
        members = new Members(jdbi, time);
        holds = new AddressHolds(jdbi, time);
    }

    public Members members() {
        return members;
    }

    public AddressHolds holds() {
        return holds;
    }

    public Member require(String who) {
        return members.find(Text.line("A username, email address or id", who, MAX_WHO_LENGTH))
                .orElseThrow(() -> new Refusal(
                        "user_not_found", "Nobody has that username, email address or id."));
    }

    /**
     * The console touches no administrator's account, so that none can take over or lock out
     * another.
     */
    private Member subject(Actor actor, String who) {
        Member member = require(who);
        if (member.admin() && actor.id() != null) {
            throw new Refusal(
                    "protected_admin",
                    member.id().equals(actor.id())
                            ? "That is your own account. Change it in Settings."
                            : Text.isolated(member.label())
                                    + " is an administrator. Only 'parlor users', on the server, can change their account.");
        }
        return member;
    }

    private Outcome change(Actor actor, String who, BiPredicate<AuditLog.Action, Member> work) {
        return audit.act(actor, action -> {
            Member member = subject(actor, who);
            boolean changed = work.test(action, member);
            return new Outcome(require(member.user().id()), changed);
        });
    }

    /**
     * Only the command line chooses administrators, so that a stolen sign-in cannot make itself
     * lasting.
     */
    public Outcome setAdmin(String who, boolean admin) {
        return change(Actor.COMMAND_LINE, who, (action, member) -> {
            if (member.admin() == admin) {
                return false;
            } else if (member.isGuest() || member.bot()) {
                throw new Refusal(
                        "bad_user",
                        "Only a registered user can be an administrator, and not a guest or a bot.");
            } else if (admin && member.banned()) {
                throw new Refusal("banned", "That account is banned. Unban it first.");
            }
            action.transaction()
                    .execute("UPDATE account SET admin = ? WHERE id = ?", admin, member.id());
            // A link from the console must not open an administrator's account, or outlast the
            // rights of whoever made it.
            action.transaction()
                    .execute(
                            "DELETE FROM password_reset WHERE made_by = ? OR (account_id = ? AND made_by IS NOT NULL)",
                            member.id(),
                            member.id());
            action.log(admin ? AuditAction.PROMOTE : AuditAction.DEMOTE, member, null);
            return true;
        });
    }

    /** Makes an account, with a link for choosing its password. */
    public Issued add(String username, String email) {
        return audit.act(Actor.COMMAND_LINE, action -> {
            Member added = members.add(username, email);
            action.log(AuditAction.ADD_USER, added, null);
            return new Issued(added, new PasswordResets(jdbi, time).issue(added));
        });
    }

    public Issued resetLink(Actor actor, String who) {
        return audit.act(actor, action -> {
            Member member = subject(actor, who);
            String path = new PasswordResets(jdbi, time).issue(member);
            if (actor.id() != null) {
                action.transaction()
                        .execute(
                                "UPDATE password_reset SET made_by = ? WHERE account_id = ?",
                                actor.id(),
                                member.id());
            }
            action.log(AuditAction.RESET_LINK, member, null);
            return new Issued(member, path);
        });
    }

    /** Gives its token. */
    public String addBot(String username) {
        return audit.act(Actor.COMMAND_LINE, action -> {
            String token = new BotAccounts(jdbi, time).add(username);
            action.log(AuditAction.ADD_BOT, require(username), null);
            return token;
        });
    }

    public String resetToken(Member bot) {
        return audit.act(Actor.COMMAND_LINE, action -> {
            action.log(AuditAction.RESET_TOKEN, bot, null);
            return new BotAccounts(jdbi, time).resetToken(bot);
        });
    }

    public Outcome rename(Actor actor, String who, RenameForm form) {
        return change(actor, who, (action, member) -> {
            Member renamed = members.rename(member, form);
            var changes = new ArrayList<String>();
            if (!renamed.name().equals(member.name())) {
                changes.add("The name " + quoted(member.name()) + " is now "
                        + quoted(renamed.name()) + ".");
            }
            if (!Objects.equals(renamed.username(), member.username())) {
                changes.add("The username " + quoted(member.label()) + " is now "
                        + quoted(renamed.label()) + ", also for signing in.");
            }
            if (!changes.isEmpty()) {
                String detail = String.join(" ", changes);
                action.log(AuditAction.RENAME, member, detail);
                tell(
                        action,
                        NewNotice.ofModeration(
                                member.user().id(),
                                "name",
                                NoticeKind.RENAMED,
                                "/settings",
                                detail,
                                null));
            }
            return !changes.isEmpty();
        });
    }

    private static String quoted(String name) {
        return "“" + Text.isolated(name) + "”";
    }

    /** It replaces any ban that they have. An address that is not known is not held. */
    public Outcome ban(Actor actor, String who, Sanction sanction) {
        return change(actor, who, (action, member) -> {
            Restriction ban = sanction.from(action.now(), member.ban());
            boolean changed = !isSame(ban, member.ban());
            if (changed) {
                new Restrictions(action.transaction()).ban(member.id(), ban, action.now());
                action.log(AuditAction.BAN, member, sanction.describe());
            }
            boolean held = sanction.hold() != null
                    && holds.hold(member.id(), action.now().plus(sanction.hold()));
            if (held) {
                action.log(
                        AuditAction.HOLD_ADDRESS,
                        member,
                        Sanction.inWords(requireNonNull(sanction.hold())));
            }
            return changed || held;
        });
    }

    public Outcome unban(Actor actor, String who) {
        return change(actor, who, (action, member) -> {
            if (member.banned()) {
                new Restrictions(action.transaction()).unban(member.id());
                holds.releaseAllOf(member.id());
                action.log(AuditAction.UNBAN, member, null);
            }
            return member.banned();
        });
    }

    /** It replaces any mute that they have. */
    public Outcome mute(Actor actor, String who, Sanction sanction) {
        return change(actor, who, (action, member) -> {
            Restriction mute = sanction.from(action.now(), member.mute());
            if (sanction.hold() != null) {
                throw new Refusal("malformed", "Only a ban can hold an address.");
            } else if (isSame(mute, member.mute())) {
                return false;
            }
            new Restrictions(action.transaction()).mute(member.id(), mute, action.now());
            action.log(AuditAction.MUTE, member, sanction.describe());
            tell(
                    action,
                    NewNotice.ofModeration(
                            member.user().id(),
                            "mute",
                            NoticeKind.MUTED,
                            "/about",
                            mute.reason(),
                            mute.until() == null ? null : Instant.ofEpochMilli(mute.until())));
            return true;
        });
    }

    public Outcome unmute(Actor actor, String who) {
        return change(actor, who, (action, member) -> {
            if (member.mute() != null) {
                new Restrictions(action.transaction()).unmute(member.id());
                action.log(AuditAction.UNMUTE, member, null);
                tell(action, NewNotice.withdrawal(member.user().id(), "mute"));
            }
            return member.mute() != null;
        });
    }

    /** One that was sent twice ends a moment later, and is still the same. */
    private static boolean isSame(Restriction wanted, @Nullable Restriction had) {
        if (had == null || !Objects.equals(wanted.reason(), had.reason())) {
            return false;
        }
        if (wanted.until() == null || had.until() == null) {
            return Objects.equals(wanted.until(), had.until());
        }
        return Math.abs(wanted.until() - had.until()) < Duration.ofMinutes(1).toMillis();
    }

    private static void tell(AuditLog.Action action, NewNotice notice) {
        PendingNotices.add(action.transaction(), notice, action.now());
    }

    void release(Actor actor, String hold) {
        audit.perform(
                actor,
                action -> holds.all().stream()
                        .filter(each -> each.id().equals(hold))
                        .findFirst()
                        .ifPresent(found -> {
                            holds.release(found);
                            User user = found.user();
                            action.log(
                                    AuditAction.RELEASE_ADDRESS,
                                    user == null ? null : UUID.fromString(user.id()),
                                    user == null ? null : user.name(),
                                    null);
                        }));
    }

    /**
     * Gives them as they were. It is logged before anything goes, and one that is cut off can be
     * asked for again.
     */
    public Member delete(Actor actor, String who) {
        Member member = audit.act(actor, action -> {
            Member found = subject(actor, who);
            action.log(AuditAction.DELETE, found, null);
            return found;
        });
        AccountDeletion.deleteBelongings(jdbi, member.id());
        audit.perform(actor, action -> {
            AccountDeletion.deleteAccount(
                    action.transaction(), subject(actor, member.user().id()).id());
            ChangeSignal.send(action.transaction());
        });
        return member;
    }

    /**
     * Nobody does this, so it is not in the audit log. It takes the same turns, so that it cannot
     * lift a ban that has just been made longer.
     */
    public void liftEnded() {
        if (jdbi.withHandle(handle -> new Restrictions(handle).anyEnded(time.now()))) {
            audit.perform(
                    Actor.COMMAND_LINE,
                    action -> new Restrictions(action.transaction()).liftEnded(action.now()));
        }
    }
}
