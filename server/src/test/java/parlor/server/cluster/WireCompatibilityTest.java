package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.apache.pekko.actor.typed.ActorRefResolver;
import org.apache.pekko.serialization.Serialization;
import org.apache.pekko.serialization.SerializationExtension;
import org.apache.pekko.serialization.Serializer;
import org.apache.pekko.serialization.Serializers;
import org.junit.jupiter.api.Test;

import parlor.server.testing.Ports;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/**
 * Nodes of two releases share a cluster during an upgrade. The names and bytes here came from an
 * earlier release, so a rename in the source must not change them.
 */
class WireCompatibilityTest {
    @Test
    void aBatchWithEveryKindOfEnvelopeIsReadAndWrittenAsBefore() throws IOException {
        byte[] stored;
        try (var in = getClass().getResourceAsStream("/cluster/envelopes.bin")) {
            stored = in.readAllBytes();
        }
        var codec = new EnvelopeCodec();
        var read = new ArrayList<Envelope>();

        codec.decode(stored, read::add, connection -> {});

        assertThat(read).hasSize(31);
        assertThat(new String(codec.encode(read), ISO_8859_1))
                .isEqualTo(new String(stored, ISO_8859_1));
    }

    @Test
    void shardMessagesAreReadAndWrittenAsBefore() {
        var system = PekkoSetup.start(new ClusterSettings(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), Ports.unused()),
                List.of(),
                null));
        try {
            var serialization = SerializationExtension.get(system);
            var refs = ActorRefResolver.get(system);
            String path = "pekko://parlor@127.0.0.1:1/a";
            assertSentAs(
                    serialization,
                    new ShardEntity.Locate(7, refs.resolveActorRef(path)),
                    "parlor.server.cluster.Deed$Locate",
                    "v2VzaGFyZAdncmVwbHlUb3gccGVra286Ly9wYXJsb3JAMTI3LjAuMC4xOjEvYf8=");
            assertSentAs(
                    serialization,
                    new ShardEntity.Location(7, -2, 3, refs.resolveActorRef(path)),
                    "parlor.server.cluster.Deed$Home",
                    "v2VzaGFyZAdkbm9kZSFkZGVlZANmZW50aXR5eBxwZWtrbzovL3BhcmxvckAxMjcuMC4wLjE6MS9h/w==");
        } finally {
            system.terminate();
        }
    }

    private static void assertSentAs(
            Serialization serialization, Object message, String manifest, String base64) {
        byte[] stored = Base64.getDecoder().decode(base64);
        Serializer serializer = serialization.findSerializerFor(message);

        assertThat(serializer.identifier()).isEqualTo(33);
        assertThat(Serializers.manifestFor(serializer, message)).isEqualTo(manifest);
        assertThat(serialization.serialize(message).get()).isEqualTo(stored);
        assertThat(serialization.deserialize(stored, 33, manifest).get()).isEqualTo(message);
    }

    @Test
    void shardsKeepTheirName() {
        assertThat(ShardEntity.TYPE_NAME).isEqualTo("deed");
    }
}
