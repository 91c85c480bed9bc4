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
import com.fasterxml.jackson.databind.jsontype.NamedType;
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
 * Turns a batch of envelopes into CBOR and back. Each is written by itself, so that one from a
 * newer release does not spoil the rest. Safe to share between threads.
 */
final class EnvelopeCodec {
    private static final Logger LOG = LoggerFactory.getLogger(EnvelopeCodec.class);

    /** The name of each kind on the wire. Releases share a cluster, so a name never changes. */
    private static final List<NamedType> KINDS = List.of(
            new NamedType(Envelope.Routed.class, "Routed"),
            new NamedType(Envelope.ShardReleased.class, "Vacated"),
            new NamedType(Envelope.NodeReady.class, "Ready"),
            new NamedType(Envelope.SignOut.class, "SignOut"),
            new NamedType(Envelope.Rename.class, "Rename"),
            new NamedType(Envelope.Deliveries.class, "Parcel"),
            new NamedType(Envelope.ToRoom.class, "ToRoom"),
            new NamedType(Envelope.ToUser.class, "ToUser"),
            new NamedType(RoomCommand.Request.class, "Request"),
            new NamedType(RoomCommand.Show.class, "Show"),
            new NamedType(RoomCommand.Disconnected.class, "Disconnected"),
            new NamedType(RoomCommand.Rename.class, "Rename"),
            new NamedType(RoomCommand.Forget.class, "Forget"),
            new NamedType(RoomCommand.Merge.class, "Merge"),
            new NamedType(RoomCommand.Expel.class, "Expel"),
            new NamedType(RoomCommand.Expire.class, "Expire"),
            new NamedType(RoomCommand.Close.class, "Close"),
            new NamedType(RoomCommand.Heard.class, "Heard"),
            new NamedType(RoomCommand.Wake.class, "Wake"),
            new NamedType(RoomCommand.Direct.class, "Direct"),
            new NamedType(RoomCommand.Report.class, "Report"),
            new NamedType(RoomCommand.Hidden.class, "Hidden"),
            new NamedType(UserCommand.Hidden.class, "Hidden"),
            new NamedType(UserCommand.NoticesDue.class, "NoticesDue"),
            new NamedType(RoomCommand.StopWaiting.class, "StopWaiting"),
            new NamedType(UserCommand.Connected.class, "Connected"),
            new NamedType(UserCommand.Playing.class, "Playing"),
            new NamedType(UserCommand.Disconnected.class, "Disconnected"),
            new NamedType(UserCommand.Refresh.class, "Refresh"),
            new NamedType(UserCommand.FriendPresence.class, "FriendPresence"),
            new NamedType(UserCommand.StillThere.class, "StillThere"),
            new NamedType(UserCommand.InviteOffered.class, "InviteOffered"),
            new NamedType(UserCommand.InviteMade.class, "InviteMade"),
            new NamedType(UserCommand.InviteUsed.class, "InviteUsed"),
            new NamedType(Delivery.Frame.class, "Frame"),
            new NamedType(Delivery.Attached.class, "Attached"),
            new NamedType(Delivery.Detached.class, "Detached"),
            new NamedType(Delivery.Playing.class, "Playing"),
            new NamedType(Delivery.Restrict.class, "Restrict"),
            new NamedType(Delivery.Drop.class, "Drop"),
            new NamedType(Delivery.Probe.class, "Probe"),
            new NamedType(Delivery.Redo.class, "Redo"));

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    private interface Named {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    private interface Unnamed {}

    private final ObjectMapper cbor;

    EnvelopeCodec() {
        var builder = CBORMapper.builder()
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .addMixIn(ClientMessage.class, Unnamed.class)
                .registerSubtypes(KINDS.toArray(NamedType[]::new))
                .addModule(clientMessagesAsSent(new Codec()));
        for (Class<?> family : List.of(
                Envelope.class,
                Envelope.Command.class,
                RoomCommand.class,
                UserCommand.class,
                Delivery.class)) {
            builder.addMixIn(family, Named.class);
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

    byte[] encode(List<Envelope> envelopes) {
        var encoded = new ArrayList<byte[]>(envelopes.size());
        for (Envelope envelope : envelopes) {
            try {
                encoded.add(cbor.writeValueAsBytes(envelope));
            } catch (IOException bug) {
                LOG.error(
                        "Cannot send a {} to another node",
                        envelope.getClass().getSimpleName(),
                        bug);
            }
        }
        try {
            return cbor.writeValueAsBytes(encoded);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Passes on each envelope in turn, or the connections that an unreadable one names. */
    void decode(byte[] batch, Consumer<Envelope> onEnvelope, Consumer<ConnectionId> onUnreadable)
            throws IOException {
        for (byte[] envelope : cbor.readValue(batch, byte[][].class)) {
            try {
                onEnvelope.accept(cbor.readValue(envelope, Envelope.class));
            } catch (IOException newer) {
                LOG.warn("Another node sent a message that this release does not know");
                for (JsonNode connection : cbor.readTree(envelope).findValues("connection")) {
                    onUnreadable.accept(cbor.treeToValue(connection, ConnectionId.class));
                }
            }
        }
    }
}
