package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /api/guests}. A missing nickname is generated.
 *
 * @param loadTester marks a new account as a load test's: on no leaderboard, and removed with the
 *     rest
 */
public record GuestForm(@Nullable String nickname, @Nullable Boolean loadTester) {}
