package parlor.server.cli;

import static parlor.server.admin.Actor.COMMAND_LINE;

import static java.util.Objects.requireNonNullElse;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.admin.RenameForm;
import parlor.server.accounts.Member;
import parlor.server.accounts.Members;
import parlor.server.accounts.PasswordResets;
import parlor.server.accounts.SharedAddress;
import parlor.server.admin.PeopleAdmin;
import parlor.server.admin.Sanction;
import parlor.server.errors.Refusal;
import parlor.server.errors.StartupException;
import parlor.server.http.Addresses;
import parlor.server.time.SystemTime;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Looks after accounts, whether or not a server is running. */
@Command(
        name = "users",
        description =
                "Look after users and bots: list, add, mute, ban and delete them, and choose administrators.")
@SuppressWarnings("NullAway.Init")
final class UsersCommand {
    private static final String WHO = "A username, an email address or an id.";
    private static final String WHICH_BOT = "A bot account's username or id.";

    @Spec
    private CommandSpec spec;

    /** The flag that says how a link begins. */
    static final class LinkOptions {
        @Spec(Spec.Target.MIXEE)
        private CommandSpec spec;

        @Option(
                names = "--public-url",
                paramLabel = "URL",
                description = "The start of the link (default: as the server last had it).")
        private @Nullable String publicUrl;

        String start(Jdbi jdbi) {
            return Optional.ofNullable(publicUrl)
                    .map(typed -> ServeCommand.origin(spec, "--public-url", typed))
                    .map(URI::toString)
                    .or(new SharedAddress(jdbi)::recall)
                    .orElseThrow(
                            () -> new StartupException(
                                    "No server has noted its address in this database yet. Start one, or give --public-url."));
        }
    }

    /** The flags that say why someone is muted or banned, and for how long. */
    static final class SanctionOptions {
        @Option(names = "--reason", paramLabel = "TEXT", description = "What they are told.")
        private @Nullable String reason;

        @Option(
                names = "--days",
                paramLabel = "N",
                description = "How long it lasts (default: with no end).")
        private @Nullable Integer days;

        @Option(names = "--hours", paramLabel = "N", description = "The same in hours.")
        private @Nullable Integer hours;

        Sanction holding(@Nullable Integer holdDays) {
            return Sanction.of(reason, days, hours, holdDays);
        }
    }

    @Command(name = "list", description = "List users and guests, oldest first.")
    void list(
            @Parameters(
                            paramLabel = "TEXT",
                            arity = "0..1",
                            description =
                                    "Only those with this in their name, username or email address.")
                    @Nullable
                    String text,
            @Option(names = "--banned", description = "Only those who are banned.")
                    boolean onlyBanned,
            @Mixin DatabaseOptions database) {
        List<Member> found = run(
                database,
                people -> people.members()
                        .search(
                                requireNonNullElse(text, ""),
                                onlyBanned ? Members.Group.BANNED : Members.Group.EVERYONE));
        if (found.isEmpty()) {
            say("Found nobody in " + database.place() + ".");
        } else {
            MemberTable.lines(found).forEach(this::say);
        }
    }

    @Command(
            name = "add",
            description =
                    "Make an account, even with registration closed, and print a link for choosing its password.")
    void add(
            @Parameters(paramLabel = "USERNAME", description = "What they sign in with.")
                    String username,
            @Parameters(
                            paramLabel = "EMAIL",
                            description = "Their email address. Nothing is sent to it.")
                    String email,
            @Mixin LinkOptions link,
            @Mixin DatabaseOptions database) {
        say(run(database, people -> {
            String start = link.start(people.members().jdbi());
            PeopleAdmin.Issued added = people.add(username, email);
            return "Added " + describe(added.member()) + ". " + offerLink(added, start);
        }));
    }

    @Command(
            name = "reset-password",
            description = "Print a one-time link for choosing a new password.")
    void resetPassword(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Mixin LinkOptions link,
            @Mixin DatabaseOptions database) {
        say(run(database, people -> {
            String id = idOf(people, who);
            String start = link.start(people.members().jdbi());
            return offerLink(people.resetLink(COMMAND_LINE, id), start);
        }));
    }

    @Command(name = "add-bot", description = "Make an account for a program, and print its token.")
    void addBot(
            @Parameters(paramLabel = "USERNAME", description = "What people find it by.")
                    String username,
            @Mixin DatabaseOptions database) {
        say(run(database, people -> people.addBot(username)));
    }

    @Command(name = "reset-token", description = "End a bot's token, and print a new one.")
    void resetToken(
            @Parameters(paramLabel = "BOT", description = WHICH_BOT) String who,
            @Mixin DatabaseOptions database) {
        say(run(database, people -> people.resetToken(requireBot(people, who))));
    }

    @Command(
            name = "remove-bot",
            description = "Delete a bot's account for good, and free its username.")
    void removeBot(
            @Parameters(paramLabel = "BOT", description = WHICH_BOT) String who,
            @Mixin DatabaseOptions database) {
        say(run(
                database,
                people -> "Removed "
                        + describe(people.delete(
                                COMMAND_LINE, requireBot(people, who).user().id())) + "."));
    }

    @Command(
            name = "promote",
            description = "Make someone an administrator, who can use the console at /admin.")
    void promote(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Mixin DatabaseOptions database) {
        change(
                database,
                who,
                (people, id) -> people.setAdmin(id, true),
                "%s is now an administrator, and can open /admin.",
                "%s was an administrator already");
    }

    @Command(name = "demote", description = "Take an administrator's rights away at once.")
    void demote(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Mixin DatabaseOptions database) {
        change(
                database,
                who,
                (people, id) -> people.setAdmin(id, false),
                "%s is no longer an administrator.",
                "%s was not an administrator");
    }

    @Command(name = "rename", description = "Change the name that someone goes by.")
    void rename(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Parameters(paramLabel = "NAME", description = "The new name.") String name,
            @Option(
                            names = "--username",
                            description = "Make it their username too, which they sign in with.")
                    boolean username,
            @Mixin DatabaseOptions database) {
        change(
                database,
                who,
                (people, id) -> people.rename(
                        COMMAND_LINE, id, new RenameForm(name, username ? name : null)),
                "Renamed %s.",
                "%s has that name already");
    }

    @Command(
            name = "mute",
            description = "Keep someone from chatting, and from writing captions and questions.")
    void mute(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Mixin SanctionOptions terms,
            @Mixin DatabaseOptions database) {
        change(
                database,
                who,
                (people, id) -> people.mute(COMMAND_LINE, id, terms.holding(null)),
                "Muted %s.",
                "%s was muted already");
    }

    @Command(name = "unmute", description = "Let someone speak again.")
    void unmute(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Mixin DatabaseOptions database) {
        change(
                database,
                who,
                (people, id) -> people.unmute(COMMAND_LINE, id),
                "Unmuted %s.",
                "%s was not muted");
    }

    @Command(name = "ban", description = "Sign someone out everywhere at once, and keep them out.")
    void ban(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Mixin SanctionOptions terms,
            @Option(
                            names = "--hold-days",
                            paramLabel = "N",
                            description =
                                    "Also take no new guests or accounts from their address, which may be a whole household's, for up to 30 days.")
                    @Nullable
                    Integer holdDays,
            @Mixin DatabaseOptions database) {
        say(run(database, people -> {
            PeopleAdmin.Outcome outcome =
                    people.ban(COMMAND_LINE, idOf(people, who), terms.holding(holdDays));
            boolean unheld = holdDays != null
                    && people.holds().neighbours(outcome.member().id()).isEmpty();
            return tell(outcome, "Banned %s.", "%s was banned already")
                    + (unheld ? " The server knows no address of theirs, so none is held." : "");
        }));
    }

    @Command(name = "unban", description = "Let someone back in.")
    void unban(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Mixin DatabaseOptions database) {
        say(run(database, people -> {
            PeopleAdmin.Outcome outcome = people.unban(COMMAND_LINE, idOf(people, who));
            return tell(
                    outcome,
                    outcome.member().bot()
                            ? "Unbanned %s. It needs a new token, from 'parlor users reset-token'."
                            : "Unbanned %s.",
                    "%s was not banned");
        }));
    }

    @Command(name = "delete", description = "Delete an account for good, with its games and packs.")
    void delete(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Option(
                            names = "--yes",
                            description = "Do it. Without this, it only says whom it would delete.")
                    boolean sure,
            @Mixin DatabaseOptions database) {
        say(run(database, people -> {
            Member member = require(people, who);
            if (!sure) {
                throw new StartupException(
                        "This would delete " + describe(member) + " for good. Add --yes to do it.");
            }
            return "Deleted "
                    + describe(people.delete(COMMAND_LINE, member.user().id())) + ".";
        }));
    }

    private void change(
            DatabaseOptions database,
            String who,
            BiFunction<PeopleAdmin, String, PeopleAdmin.Outcome> work,
            String done,
            String needless) {
        say(run(database, people -> tell(work.apply(people, idOf(people, who)), done, needless)));
    }

    private static String tell(PeopleAdmin.Outcome outcome, String done, String needless) {
        return (outcome.changed() ? done : "Nothing changed: " + needless + ".")
                .formatted(describe(outcome.member()));
    }

    private static String offerLink(PeopleAdmin.Issued link, String start) {
        String host = URI.create(start).getHost();
        String caveat = host != null && Addresses.isLoopback(host)
                ? "The link opens only on this computer. For another, change its start or give --public-url.%n"
                        .formatted()
                : "";
        return caveat
                + "Send this link to %s alone. It sets their password once, within %s hours:%n%s%s"
                        .formatted(
                                describe(link.member()),
                                PasswordResets.LIFETIME.toHours(),
                                start,
                                link.secret());
    }

    private static String idOf(PeopleAdmin people, String who) {
        return require(people, who).user().id();
    }

    private static Member require(PeopleAdmin people, String who) {
        return people.members()
                .find(who)
                .orElseThrow(() -> new StartupException(
                        "Nobody has the username, email address or id \"%s\". For a guest or a display name, find the id with 'parlor users list'."
                                .formatted(Terminal.text(who))));
    }

    private static Member requireBot(PeopleAdmin people, String who) {
        Member member = require(people, who);
        if (!member.bot()) {
            throw new StartupException(
                    "That is for bot accounts, and " + describe(member) + " is a person.");
        }
        return member;
    }

    private static String describe(Member member) {
        return Terminal.text(requireNonNullElse(member.username(), "the guest " + member.name()));
    }

    private static <T> T run(DatabaseOptions database, Function<PeopleAdmin, T> work) {
        database.requireExists();
        try {
            return database.withCurrentServer(
                    jdbi -> work.apply(new PeopleAdmin(jdbi, SystemTime.shared())));
        } catch (Refusal refusal) {
            throw new StartupException(refusal.getMessage());
        }
    }

    private void say(String line) {
        spec.commandLine().getOut().println(line);
    }
}
