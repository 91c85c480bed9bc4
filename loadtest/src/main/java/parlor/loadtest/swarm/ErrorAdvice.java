package parlor.loadtest.swarm;

import static java.util.Objects.requireNonNullElse;

import com.sun.management.UnixOperatingSystemMXBean;

import java.lang.management.ManagementFactory;

/** What to tell someone whose test has met a limit that is not the one they came to find. */
final class ErrorAdvice {
    static final String RATE_LIMITS =
            "The server's rate limits refused the test. Start the server under test with --no-rate-limits.";
    static final String SERVER_FILES =
            "Some sockets could not be opened. If the server is up, raise its file limit (ulimit -n) and any proxy's connection limit. One address also has only so many ports: give the server more addresses, each with --url.";
    private static final int SPARE_FILES = 200;

    private ErrorAdvice() {}

    /** How many sockets this process may open. */
    static long socketLimit() {
        return ManagementFactory.getOperatingSystemMXBean()
                                instanceof UnixOperatingSystemMXBean system
                        && system.getMaxFileDescriptorCount() > 0
                ? system.getMaxFileDescriptorCount() - SPARE_FILES
                : Integer.MAX_VALUE;
    }

    static void requireFiles(int sockets) {
        if (sockets > socketLimit()) {
            long needed = (long) sockets + SPARE_FILES;
            throw new CannotRunException(
                    "%s players need %s open files, and this process may have %s. Run 'ulimit -n %s' first, here and for the server, or ask for fewer rooms."
                            .formatted(sockets, needed, socketLimit() + SPARE_FILES, needed));
        }
    }

    /** Some network failures have no message, or keep it in their cause. */
    static String reason(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure.getMessage() == null && cause != null && cause.getMessage() != null
                ? cause.getMessage()
                : requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
    }
}
