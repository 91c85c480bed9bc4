package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.protocol.Move;
import parlor.protocol.RawMove;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.RoomChat;
import parlor.server.messaging.client.Blocks;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.messaging.room.RoomCommand;

import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class EnvelopeCodecTest {
    private static final ConnectionId ASKER = new ConnectionId(Long.MIN_VALUE, 7);

    private final EnvelopeCodec codec = new EnvelopeCodec();
    private final List<Envelope> read = new ArrayList<>();
    private final List<ConnectionId> dropped = new ArrayList<>();

    /** A command or message that is added later is covered too. */
    @Test
    void everyKindOfEnvelopeArrivesAsItLeft() throws IOException {
        List<Envelope> envelopes =
                samples(Envelope.class).stream().map(Envelope.class::cast).toList();

        codec.decode(codec.encode(envelopes), read::add, dropped::add);

        assertThat(read).hasSizeGreaterThan(50).usingRecursiveComparison().isEqualTo(envelopes);
        assertThat(codec.encode(read)).as("the same kinds").isEqualTo(codec.encode(envelopes));
    }

    @Test
    void halfAnEmojiCrossesToBeRefusedByTheRoom() throws IOException {
        Envelope envelope = chat("\ud83c and \0");

        codec.decode(codec.encode(List.of(envelope)), read::add, dropped::add);

        assertThat(read).containsExactly(envelope);
    }

    @ParameterizedTest
    @CsvSource({"Request, Newness", "room.chat, room.sing"})
    void anEnvelopeOfANewerReleaseDropsOnlyWhoeverWaitsForIt(String known, String newer)
            throws IOException {
        var signOut = new Envelope.SignOut("sign-in");
        String batch = new String(codec.encode(List.of(chat("Hello"), signOut)), ISO_8859_1);
        assertThat(batch).contains(known);

        codec.decode(batch.replace(known, newer).getBytes(ISO_8859_1), read::add, dropped::add);

        assertThat(read).containsExactly(signOut);
        assertThat(dropped).containsExactly(ASKER);
    }

    @Test
    void deliveriesHoldWhatIsSharedOnceAndKeepEachConnectionsOrder() {
        Delivery shared = new Delivery.Frame(new byte[] {1});
        Delivery own = new Delivery.Frame(new byte[] {2});
        var deliveries = Map.of(
                ASKER, List.of(own, shared), new ConnectionId(1, 1), List.of(shared, shared));
        var unpacked = new HashMap<ConnectionId, List<Delivery>>();

        Envelope.Deliveries packed = Envelope.Deliveries.pack(deliveries);
        packed.unpack(unpacked::put);

        assertThat(packed.contents()).containsExactlyInAnyOrder(shared, own);
        assertThat(unpacked).isEqualTo(deliveries);
    }

    private static Envelope chat(String text) {
        var caller = new Caller(
                ASKER,
                new User("id", "Robo", null, true),
                "192.0.2.1",
                new Blocks(Set.of(), Set.of()),
                false,
                false,
                true,
                true,
                "http://games.lan");
        return new Envelope.Routed(
                1,
                new Envelope.ToRoom(
                        "ABCD", new RoomCommand.Request(caller, new RoomChat("1", "ABCD", text))));
    }

    /** Values of a type, among which is every kind of every sealed type within it. */
    private static List<?> samples(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type last =
                    generic.getActualTypeArguments()[generic.getActualTypeArguments().length - 1];
            return samples(last).stream()
                    .map(item -> holding(generic.getRawType(), item))
                    .toList();
        }
        Class<?> plain = (Class<?>) type;
        if (plain == Move.class) {
            return List.of(new RawMove(JsonNodeFactory.instance.objectNode().put("type", "pass")));
        } else if (plain.isEnum()) {
            return List.of(plain.getEnumConstants()[0]);
        } else if (plain.isSealed()) {
            return Stream.of(plain.getPermittedSubclasses())
                    .flatMap(kind -> samples(kind).stream())
                    .toList();
        } else if (plain.isAnnotationPresent(JsonSubTypes.class)) {
            return Stream.of(plain.getAnnotation(JsonSubTypes.class).value())
                    .flatMap(kind -> samples(kind.value()).stream())
                    .toList();
        } else if (plain.isRecord()) {
            return records(plain);
        }
        return List.of(
                switch (plain.getSimpleName()) {
                    case "String", "Object" -> "Zoë 🂡";
                    case "int", "Integer" -> 3;
                    case "long", "Long" -> Long.MAX_VALUE;
                    case "double", "Double" -> 0.5;
                    case "boolean", "Boolean" -> true;
                    case "UUID" -> new UUID(1, 2);
                    case "byte[]" -> new byte[] {-1, 0};
                    default -> throw new AssertionError("No sample of " + plain);
                });
    }

    private static Object holding(Type container, Object item) {
        return container == Map.class
                ? Map.of("key", item)
                : container == Set.class ? Set.of(item) : List.of(item);
    }

    private static List<?> records(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        List<List<?>> choices = Stream.of(components)
                .<List<?>>map(each -> samples(each.getGenericType()))
                .toList();
        var constructor = TestNode.unchecked(() -> type.getDeclaredConstructor(
                Stream.of(components).map(RecordComponent::getType).toArray(Class[]::new)));
        return IntStream.range(0, choices.stream().mapToInt(List::size).max().orElse(1))
                .mapToObj(i ->
                        choices.stream().map(each -> each.get(i % each.size())).toArray())
                .map(values -> TestNode.unchecked(() -> constructor.newInstance(values)))
                .toList();
    }
}
