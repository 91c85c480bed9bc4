package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.SignOutReason;
import parlor.server.errors.Refusal;
import parlor.server.text.Digests;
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
 * What the host does to accounts. It needs only the database, where running servers see it through
 * {@link Revocations}. Every method blocks.
 */
public record Members(Jdbi jdbi, TimeSource time) {
    private static final String EVERYONE = """
            SELECT id, name, username, email, created_at AS joined_at,
                   banned_at IS NOT NULL AS banned, load_tester, bot,
                   (SELECT max(used_at) FROM sign_in WHERE account_id = id) AS seen_at
            FROM account
            """;

    private static final RowMapper<Member> MEMBER = ConstructorMapper.of(Member.class);

    /**
     * Those with this id, or this text in their name, username or email address, oldest first. It
     * ignores case and accents as signing in does, which SQL cannot.
     */
    public List<Member> search(String text) {
        String wanted = Usernames.key(text);
        String address = EmailAddresses.normalForm(text);
        // Only in a transaction does the driver fetch some rows at a time.
        return jdbi.inTransaction(handle -> handle.select(EVERYONE + "ORDER BY created_at, id")
                .setFetchSize(1000)
                .map(MEMBER)
                .filter(member -> matches(member, wanted) || hasAddress(member, address))
                .list());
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

    /** False if they were banned already. */
    public boolean ban(Member member) {
        return jdbi.inTransaction(handle -> {
            if (handle.execute(
                            "UPDATE account SET banned_at = ? WHERE id = ? AND banned_at IS NULL",
                            time.now(),
                            member.id())
                    == 0) {
                return false;
            }
            Revocations.revokeSignIns(handle, member.id(), SignOutReason.BAN, null, time.now());
            return true;
        });
    }

    /** False if they were not banned. A guest gets their sign-in back, having no other way in. */
    public boolean unban(Member member) {
        return jdbi.inTransaction(handle -> {
            if (handle.execute(
                            "UPDATE account SET banned_at = NULL WHERE id = ? AND banned_at IS NOT NULL",
                            member.id())
                    == 0) {
                return false;
            }
            if (member.isGuest()) {
                Revocations.reinstateSignIns(handle, member.id());
            }
            return true;
        });
    }
}
