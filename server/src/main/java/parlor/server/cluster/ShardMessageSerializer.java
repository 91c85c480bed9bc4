package parlor.server.cluster;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.CBORFactory;

import org.apache.pekko.actor.ExtendedActorSystem;
import org.apache.pekko.serialization.SerializerWithStringManifest;
import org.apache.pekko.serialization.jackson.JacksonObjectMapperProvider;

import java.io.IOException;
import java.io.NotSerializableException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;

/**
 * Writes the two messages of a {@link ShardEntity} that cross between nodes. It stands in for
 * Pekko's CBOR serializer, whose manifests are class names. Pekko finds it through
 * {@code cluster.conf}.
 */
public final class ShardMessageSerializer extends SerializerWithStringManifest {
    /** The id of Pekko's CBOR serializer, with which earlier releases read these messages. */
    private static final int IDENTIFIER = 33;

    /** Nodes of every release must agree on these, whatever the classes are called. */
    private static final Map<Class<?>, String> MANIFESTS = Map.of(
            ShardEntity.Locate.class, "parlor.server.cluster.Deed$Locate",
            ShardEntity.Location.class, "parlor.server.cluster.Deed$Home");

    private final ObjectMapper cbor;

    public ShardMessageSerializer(ExtendedActorSystem system) {
        cbor = JacksonObjectMapperProvider.get(system)
                .getOrCreate("jackson-cbor", Optional.of(new CBORFactory()));
    }

    @Override
    public int identifier() {
        return IDENTIFIER;
    }

    @Override
    public String manifest(Object message) {
        return requireNonNull(MANIFESTS.get(message.getClass()));
    }

    @Override
    public byte[] toBinary(Object message) {
        try {
            return cbor.writeValueAsBytes(message);
        } catch (IOException bug) {
            throw new UncheckedIOException(bug);
        }
    }

    @Override
    public Object fromBinary(byte[] bytes, String manifest) throws NotSerializableException {
        Class<?> type = MANIFESTS.keySet().stream()
                .filter(each -> manifest.equals(MANIFESTS.get(each)))
                .findFirst()
                .orElseThrow(() -> new NotSerializableException(manifest));
        try {
            return cbor.readValue(bytes, type);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
