package parlor.server.cli;

import static java.util.Objects.requireNonNullElse;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.server.accounts.BotAccounts;
import parlor.server.accounts.Member;
import parlor.server.accounts.Members;
import parlor.server.accounts.PasswordResets;
import parlor.server.accounts.SharedAddress;
import parlor.server.errors.Refusal;
import parlor.server.errors.StartupException;
import parlor.server.http.Addresses;
import parlor.server.settings.AccountDeletion;
import parlor.server.time.SystemTime;
import parlor.server.time.TimeSource;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Looks after accounts, whether or not a server is running. */
@Command(
        name = "users",
        description =
                "List, add, ban and unban users and bots, and reset their passwords or tokens.")
@SuppressWarnings("NullAway.Init")
final class UsersCommand {
    private static final String WHO = "A username, an email address or an id.";
    private static final String WHICH_BOT = "A bot account's username or id.";

    private final TimeSource time = SystemTime.shared();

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
                        jdbi -> new Members(jdbi, time).search(requireNonNullElse(text, "")))
                .stream()
                .filter(member -> member.banned() || !onlyBanned)
                .toList();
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
        say(run(database, jdbi -> {
            String start = link.start(jdbi);
            Member added = new Members(jdbi, time).add(username, email);
            return "Added " + describe(added) + ". " + offerLink(jdbi, added, start);
        }));
    }

    @Command(
            name = "reset-password",
            description = "Print a one-time link for choosing a new password.")
    void resetPassword(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Mixin LinkOptions link,
            @Mixin DatabaseOptions database) {
        say(run(
                database,
                jdbi -> offerLink(jdbi, require(new Members(jdbi, time), who), link.start(jdbi))));
    }

    @Command(name = "add-bot", description = "Make an account for a program, and print its token.")
    void addBot(
            @Parameters(paramLabel = "USERNAME", description = "What people find it by.")
                    String username,
            @Mixin DatabaseOptions database) {
        say(run(database, jdbi -> new BotAccounts(jdbi, time).add(username)));
    }

    @Command(name = "reset-token", description = "End a bot's token, and print a new one.")
    void resetToken(
            @Parameters(paramLabel = "BOT", description = WHICH_BOT) String who,
            @Mixin DatabaseOptions database) {
        say(run(database, jdbi -> new BotAccounts(jdbi, time).resetToken(requireBot(jdbi, who))));
    }

    @Command(
            name = "remove-bot",
            description = "Delete a bot's account for good, and free its username.")
    void removeBot(
            @Parameters(paramLabel = "BOT", description = WHICH_BOT) String who,
            @Mixin DatabaseOptions database) {
        say(run(database, jdbi -> {
            Member bot = requireBot(jdbi, who);
            AccountDeletion.deleteBot(jdbi, bot);
            return "Removed " + describe(bot) + ".";
        }));
    }

    @Command(name = "ban", description = "Sign someone out everywhere at once, and keep them out.")
    void ban(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Mixin DatabaseOptions database) {
        say(run(database, jdbi -> {
            var members = new Members(jdbi, time);
            Member member = require(members, who);
            return (members.ban(member) ? "Banned %s." : "Nothing changed: %s was banned already.")
                    .formatted(describe(member));
        }));
    }

    @Command(name = "unban", description = "Let someone back in.")
    void unban(
            @Parameters(paramLabel = "USER", description = WHO) String who,
            @Mixin DatabaseOptions database) {
        say(run(database, jdbi -> {
            var members = new Members(jdbi, time);
            Member member = require(members, who);
            String unbanned = member.bot()
                    ? "Unbanned %s. It needs a new token, from 'parlor users reset-token'."
                    : "Unbanned %s.";
            return (members.unban(member) ? unbanned : "Nothing changed: %s was not banned.")
                    .formatted(describe(member));
        }));
    }

    private String offerLink(Jdbi jdbi, Member member, String start) {
        String host = URI.create(start).getHost();
        String caveat = host != null && Addresses.isLoopback(host)
                ? "The link opens only on this computer. For another, change its start or give --public-url.%n"
                        .formatted()
                : "";
        return caveat
                + "Send this link to %s alone. It sets their password once, within %s hours:%n%s%s"
                        .formatted(
                                describe(member),
                                PasswordResets.LIFETIME.toHours(),
                                start,
                                new PasswordResets(jdbi, time).issue(member));
    }

    private static Member require(Members members, String who) {
        return members.find(who)
                .orElseThrow(() -> new StartupException(
                        "Nobody has the username, email address or id \"%s\". For a guest or a display name, find the id with 'parlor users list'."
                                .formatted(Terminal.text(who))));
    }

    private Member requireBot(Jdbi jdbi, String who) {
        Member member = require(new Members(jdbi, time), who);
        if (!member.bot()) {
            throw new StartupException(
                    "That is for bot accounts, and " + describe(member) + " is a person.");
        }
        return member;
    }

    private static String describe(Member member) {
        return Terminal.text(requireNonNullElse(member.username(), "the guest " + member.name()));
    }

    private static <T> T run(DatabaseOptions database, Function<Jdbi, T> work) {
        database.requireExists();
        try {
            return database.withCurrentServer(work);
        } catch (Refusal refusal) {
            throw new StartupException(refusal.getMessage());
        }
    }

    private void say(String line) {
        spec.commandLine().getOut().println(line);
    }
}
