package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;

import parlor.protocol.Restriction;
import parlor.protocol.admin.RenameForm;
import parlor.protocol.http.RegisterForm;
import parlor.server.errors.Refusal;
import parlor.server.storage.Times;
import parlor.server.storage.UserRows;
import parlor.server.text.Digests;
import parlor.server.text.Names;
import parlor.server.text.Text;
import parlor.server.text.Uuids;
import parlor.server.time.TimeSource;

import java.security.SecureRandom;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds, adds and renames accounts for the host. It needs only the database. Every method blocks.
 */
public record Members(Jdbi jdbi, TimeSource time) {
    private static final String EVERYONE = """
            SELECT id, name, avatar, bot, username, email, created_at, admin, load_tester,
                banned_at, ban_reason, banned_until, muted_at, mute_reason, muted_until,
                   (SELECT max(used_at) FROM sign_in WHERE account_id = id) AS seen_at
            FROM account
            """;

    private static final RowMapper<Member> MEMBER = (row, context) -> new Member(
            UserRows.read(row),
            row.getString("username"),
            row.getString("email"),
            row.getTimestamp("created_at").toInstant(),
            row.getTimestamp("seen_at") == null
                    ? null
                    : row.getTimestamp("seen_at").toInstant(),
            row.getBoolean("admin"),
            row.getBoolean("load_tester"),
            row.getTimestamp("banned_at") == null
                    ? null
                    : new Restriction(
                            row.getString("ban_reason"), Times.millis(row, "banned_until")),
            row.getTimestamp("muted_at") == null
                    ? null
                    : new Restriction(
                            row.getString("mute_reason"), Times.millis(row, "muted_until")));

    /** Whom a search is among. */
    public enum Group {
        EVERYONE("true"),
        BANNED("banned_at IS NOT NULL"),
        MUTED("muted_at IS NOT NULL"),
        ADMINS("admin");

        private final String condition;

        Group(String condition) {
            this.condition = condition;
        }
    }

    /**
     * Those with this id, or this text in their name, username or email address, oldest first. It
     * ignores case and accents as signing in does, which SQL cannot.
     */
    public List<Member> search(String text, Group group) {
        return search(text, group.condition + " ORDER BY created_at, id", 0, Integer.MAX_VALUE);
    }

    /** Some of the same, newest first. */
    public List<Member> newest(String text, Group group, int skip, int limit) {
        // With nothing to look for, the index gives the page without a sort.
        String most = text.isEmpty() ? " LIMIT " + ((long) skip + limit) : "";
        return search(text, group.condition + " ORDER BY created_at DESC, id" + most, skip, limit);
    }

    private List<Member> search(String text, String conditionAndOrder, int skip, int limit) {
        String wanted = Usernames.key(text);
        String address = EmailAddresses.normalForm(text);
        // Only in a transaction does the driver fetch some rows at a time.
        return jdbi.inTransaction(handle -> handle.select(EVERYONE + "WHERE " + conditionAndOrder)
                .setFetchSize(1000)
                .map(MEMBER)
                .withStream(members -> members.filter(
                                member -> matches(member, wanted) || hasAddress(member, address))
                        .skip(skip)
                        .limit(limit)
                        .toList()));
    }

    /** Only a whole id counts, or a search for "Ada" would find strangers. */
    private static boolean matches(Member member, String key) {
        return member.id().toString().equals(key)
                || Stream.of(member.name(), member.username(), member.email())
                        .filter(Objects::nonNull)
                        .anyMatch(field -> Usernames.key(field).contains(key));
    }

    private static boolean hasAddress(Member member, String part) {
        return member.email() != null
                && EmailAddresses.normalForm(member.email()).contains(part);
    }

    /**
     * By username, email address or id. A display name will not do, since many can share one.
     *
     * @throws Refusal for an address that older accounts share, as a guess could give one away
     */
    public Optional<Member> find(String who) {
        List<Member> found = jdbi.withHandle(handle -> handle.createQuery(EVERYONE + "WHERE "
                        + LoginKeys.MATCHES + " OR id = CAST(:id AS uuid)" + LoginKeys.BEST_FIRST)
                .bindMethods(LoginKeys.of(who))
                .bind("id", Uuids.parse(who).map(UUID::toString).orElse(null))
                .map(MEMBER)
                .list());
        if (found.size() > 1) {
            throw new Refusal(
                    "bad_user",
                    "Several accounts have that address. Give one of their usernames: "
                            + found.stream().map(Member::username).collect(Collectors.joining(", "))
                            + ".");
        }
        return found.stream().findFirst();
    }

    /**
     * Registers someone, with a password that nobody knows.
     *
     * @throws Refusal as the registration form would
     */
    public Member add(String username, String email) {
        var repository = new AccountRepository(jdbi);
        Credentials credentials = Credentials.of(new RegisterForm(
                username, email, Digests.randomToken(new SecureRandom()), null, null));
        Accounts.refuseIfTaken(repository, credentials);
        String id = UUID.randomUUID().toString();
        if (!repository.register(
                id, credentials, Passwords.hash(credentials.password()), false, time.now())) {
            throw new Refusal("taken", "That username or email address has just been taken.");
        }
        return find(id).orElseThrow();
    }

    /**
     * Gives someone the name or the username that the form has, and gives them as they now are.
     *
     * @throws Refusal for one that they could not choose themselves
     */
    public Member rename(Member member, RenameForm form) {
        var repository = new AccountRepository(jdbi);
        var check = new FormCheck();
        String name = form.name() == null || form.name().equals(member.name())
                ? member.name()
                : check.field(
                        "name",
                        form.name(),
                        typed -> repository
                                .names()
                                .checkDisplayName(
                                        Text.line("A name", typed, Nicknames.MAX_LENGTH),
                                        member.user().id()));
        String username = form.username() == null || form.username().equals(member.username())
                ? null
                : check.field(
                        "username",
                        form.username(),
                        typed -> checkUsername(repository, member, typed));
        check.finish();
        jdbi.useHandle(handle -> {
            if (username != null) {
                handle.execute(
                        "UPDATE account SET username = ?, username_key = ?, username_look = ? WHERE id = ?",
                        username,
                        Usernames.key(username),
                        Names.look(username),
                        member.id());
            }
            handle.execute("UPDATE account SET name = ? WHERE id = ?", name, member.id());
        });
        return find(member.user().id()).orElseThrow();
    }

    private static String checkUsername(AccountRepository repository, Member member, String typed) {
        if (member.username() == null) {
            throw new Refusal("bad_user", "A guest has no username.");
        }
        String username = Usernames.check(typed);
        if (!Usernames.key(username).equals(Usernames.key(member.username()))) {
            Accounts.usernameClash(repository, username).ifPresent(clash -> {
                throw new Refusal("taken", clash);
            });
        }
        return username;
    }
}
