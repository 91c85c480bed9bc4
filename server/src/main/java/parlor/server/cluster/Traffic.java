package parlor.server.cluster;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

/** Counts what this node sends to the others. */
final class Traffic {
    private final Counter letters;
    private final Counter bytes;

    Traffic(MeterRegistry meters) {
        letters = Counter.builder("parlor.cluster.sent.messages")
                .description("Commands and deliveries sent to other nodes")
                .register(meters);
        bytes = Counter.builder("parlor.cluster.sent.bytes")
                .description("Their size, before framing and TLS")
                .register(meters);
    }

    void sent(int letterCount, int byteCount) {
        letters.increment(letterCount);
        bytes.increment(byteCount);
    }
}
