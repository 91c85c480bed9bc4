package parlor.server.cluster;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

/** Counts what this node sends to the others. */
final class LinkMetrics {
    private final Counter envelopes;
    private final Counter bytes;

    LinkMetrics(MeterRegistry meters) {
        envelopes = Counter.builder("parlor.cluster.sent.messages")
                .description("Commands and deliveries sent to other nodes")
                .register(meters);
        bytes = Counter.builder("parlor.cluster.sent.bytes")
                .description("Their size, before framing and TLS")
                .register(meters);
    }

    void sent(int envelopeCount, int byteCount) {
        envelopes.increment(envelopeCount);
        bytes.increment(byteCount);
    }
}
