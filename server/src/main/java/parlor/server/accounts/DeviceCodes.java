package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.DeviceCode;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Identity;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.storage.UserRows;
import parlor.server.text.Digests;
import parlor.server.text.Text;
import parlor.server.time.TimeSource;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.Map;

/**
 * Short codes that carry a sign-in to another device. An app on an iPhone's Home Screen shares no
 * cookies with Safari, and a guest has no password to type there. Every method blocks.
 */
public final class DeviceCodes {
    static final Duration LIFETIME = Duration.ofMinutes(10);

    /** As in a table's code. Twelve of them are 51 bits. */
    private static final String LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    private static final int LENGTH = 12;

    private record Owner(User user, @Nullable String passwordHash) {}

    private final Jdbi jdbi;
    private final Accounts accounts;
    private final SignInReply reply;
    private final RateLimits limits;
    private final TimeSource time;
    private final SecureRandom random = new SecureRandom();

    public DeviceCodes(
            Jdbi jdbi, Accounts accounts, SignInReply reply, RateLimits limits, TimeSource time) {
        this.jdbi = jdbi;
        this.accounts = accounts;
        this.reply = reply;
        this.limits = limits;
        this.time = time;
    }

    public void addTo(Router router, WorkerPool sql) {
        router.add(
                "POST",
                "/api/device-codes",
                sql,
                request -> Response.json(issue(accounts.require(request))));
        router.add("POST", "/api/sessions/by-code", sql, this::signIn);
    }

    private DeviceCode issue(Identity me) {
        Refusal.ifBot(me.user(), "A bot account has only its one token.");
        limits.spend(Rate.NOTICE_CHANGES, me.user().id());
        var code = new StringBuilder();
        random.ints(LENGTH, 0, LETTERS.length())
                .forEach(index -> code.append(LETTERS.charAt(index)));
        jdbi.useHandle(handle -> handle.execute(
                """
                INSERT INTO device_code (sign_in, code_hash, expires_at) VALUES (?, ?, ?)
                ON CONFLICT (sign_in) DO UPDATE SET (code_hash, expires_at) = (excluded.code_hash, excluded.expires_at)""", me.signInId(), hashOf(code.toString()), time.now().plus(LIFETIME)));
        return new DeviceCode(code.toString().replaceAll("(.{4})(?!$)", "$1-"));
    }

    private Response signIn(Request request) {
        String network = request.peer().network();
        limits.spend(Rate.SIGN_INS, network);
        String typed = request.body(DeviceCode.class).code();
        Owner owner = limits.guess(Rate.FAILED_SIGN_INS, network, () -> redeem(typed));
        return reply.to(request, accounts.signIn(owner.user(), owner.passwordHash()));
    }

    private Owner redeem(String typed) {
        return jdbi.withHandle(handle -> handle.select("""
                                DELETE FROM device_code c USING sign_in s, account a
                                WHERE code_hash = ? AND expires_at > ? AND s.token_hash = c.sign_in AND s.revoked_at IS NULL AND a.id = s.account_id
                                RETURNING a.id, a.name, a.avatar, a.bot, a.password_hash""", hashOf(typed), time.now())
                        .map((row, context) ->
                                new Owner(UserRows.read(row), row.getString("password_hash")))
                        .findOne())
                .orElseThrow(
                        () -> Refusal.ofFields(
                                "wrong_login",
                                Map.of(
                                        "code",
                                        "That code is mistyped, has been used, or is over ten minutes old.")));
    }

    private static String hashOf(String typed) {
        return Digests.sha256(Text.caselessKey(typed).replaceAll("[^\\p{L}\\p{N}]", ""));
    }
}
