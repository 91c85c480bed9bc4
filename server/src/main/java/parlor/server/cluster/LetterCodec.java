package parlor.server.cluster;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Codec;
import parlor.protocol.client.ClientMessage;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.user.UserCommand;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Turns a batch of letters into CBOR and back. Each is written by itself, so that one from a newer
 * release does not spoil the rest. Safe to share between threads.
 */
final class LetterCodec {
    private static final Logger LOG = LoggerFactory.getLogger(LetterCodec.class);

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    private interface Named {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    private interface Unnamed {}

    private final ObjectMapper cbor;

    LetterCodec() {
        var builder = CBORMapper.builder()
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .addMixIn(ClientMessage.class, Unnamed.class)
                .addModule(clientMessagesAsSent(new Codec()));
        for (Class<?> family : List.of(
                Letter.class,
                Letter.Addressed.class,
                RoomCommand.class,
                UserCommand.class,
                Delivery.class)) {
            builder.addMixIn(family, Named.class).registerSubtypes(family.getPermittedSubclasses());
        }
        cbor = builder.build();
    }

    /** The protocol's own JSON carries whatever a client can say, such as half a surrogate pair. */
    private static SimpleModule clientMessagesAsSent(Codec codec) {
        var module = new SimpleModule().addSerializer(ClientMessage.class, new JsonSerializer<>() {
            @Override
            public void serialize(
                    ClientMessage message, JsonGenerator out, SerializerProvider provider)
                    throws IOException {
                out.writeBinary(codec.encode(message));
            }
        });
        readAsSent(module, codec, ClientMessage.class);
        for (Class<?> kind : ClientMessage.class.getPermittedSubclasses()) {
            readAsSent(module, codec, kind);
        }
        return module;
    }

    private static <T> void readAsSent(SimpleModule module, Codec codec, Class<T> type) {
        module.addDeserializer(type, new JsonDeserializer<>() {
            @Override
            public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
                return codec.decodeResponse(in.getBinaryValue(), type);
            }
        });
    }

    byte[] encode(List<Letter> letters) {
        var encoded = new ArrayList<byte[]>(letters.size());
        for (Letter letter : letters) {
            try {
                encoded.add(cbor.writeValueAsBytes(letter));
            } catch (IOException bug) {
                LOG.error(
                        "Cannot send a {} to another node", letter.getClass().getSimpleName(), bug);
            }
        }
        try {
            return cbor.writeValueAsBytes(encoded);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Hands on each letter in turn, or the connections that an unreadable one names. */
    void decode(byte[] batch, Consumer<Letter> read, Consumer<ConnectionId> letDown)
            throws IOException {
        for (byte[] letter : cbor.readValue(batch, byte[][].class)) {
            try {
                read.accept(cbor.readValue(letter, Letter.class));
            } catch (IOException newer) {
                LOG.warn("Another node sent a message that this release does not know");
                for (JsonNode connection : cbor.readTree(letter).findValues("connection")) {
                    letDown.accept(cbor.treeToValue(connection, ConnectionId.class));
                }
            }
        }
    }
}
