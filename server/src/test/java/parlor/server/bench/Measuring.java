package parlor.server.bench;

import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;

import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/** What the benchmarks share. They run without the tests' libraries. */
final class Measuring {
    private Measuring() {}

    /** Waits for a reply, which must not be an error. */
    static Ack acked(CompletableFuture<ServerMessage> reply) {
        if (reply.join() instanceof ErrorReply error) {
            throw new IllegalStateException(error.message());
        }
        return (Ack) reply.join();
    }

    static void report(String label, double[] millis) {
        System.out.printf(
                Locale.ROOT,
                "%s: median %.1f ms, p95 %.1f ms, p99 %.1f ms, slowest %.1f ms%n",
                label,
                percentile(millis, 50),
                percentile(millis, 95),
                percentile(millis, 99),
                percentile(millis, 100));
    }

    static double percentile(double[] samples, int percent) {
        return Arrays.stream(samples)
                .sorted()
                .toArray()[(int) Math.ceil(samples.length * percent / 100.0) - 1];
    }
}
