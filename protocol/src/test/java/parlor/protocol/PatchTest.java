package parlor.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.flipkart.zjsonpatch.JsonPatch;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.patch.PatchWriter;
import parlor.protocol.patch.Patches;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.ServerMessage.RoomView;

import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Patches rebuild exactly the view, whatever records a game makes it of. */
class PatchTest {
    enum Suit {
        CLUBS,
        HEARTS
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
    sealed interface Shape {}

    record Dot(Integer size) implements Shape {}

    record Ring(Integer size, String label) implements Shape {}

    record Card(Suit suit, Integer rank) {
        @JsonValue
        String code() {
            return suit + "" + rank;
        }
    }

    record Sparse(
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Integer> some,
            @JsonIgnore String secret) {}

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Pair(Integer first, Integer second) {}

    record Seat(
            int bid,
            @JsonInclude(JsonInclude.Include.ALWAYS) Long always,
            @JsonProperty("a/b~\"é") Boolean odd,
            List<Card> cards,
            Shape shape) {
        @JsonProperty
        int doubled() {
            return 2 * bid;
        }
    }

    record Table(
            String word,
            Double share,
            Suit trump,
            List<Seat> seats,
            List<List<Integer>> grid,
            Map<String, Seat> named,
            Set<Suit> voids,
            Shape shape,
            Sparse sparse,
            Pair pair) {}

    record Own(List<Card> hand, Seat mine) {}

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Codec CODEC = new Codec();
    private static final List<String> WORDS = List.of("", "a", "\"\\\n", "Zoë 🂡", "/~0");

    private final Random random = new Random(1);
    private final PatchWriter writer = CODEC.newPatchWriter();

    @Test
    void everyChainOfPatchesGivesEveryViewerTheWholeView() throws Exception {
        var views = new RoomView[3];
        var rebuilt = new ObjectNode[views.length];
        Table table = null;
        var owns = new Own[views.length];
        var operations = new TreeSet<String>();
        for (int seq = 0; seq < 3000; seq++) {
            table = (Table) fresh(Table.class, table);
            Record fields = random.nextInt(50) == 0 ? new Dot(seq) : table;
            var shared = new GameData("game", fields);
            var clock = random.nextBoolean() ? null : new Countdown(random.nextInt(2), 5);
            for (int viewer = 0; viewer < views.length; viewer++) {
                owns[viewer] = (Own) fresh(Own.class, owns[viewer]);
                var view = RoomView.of(
                        "ABCD",
                        seq,
                        clock,
                        shared,
                        null,
                        random.nextInt(5) < viewer
                                ? null
                                : new SeatView("game", viewer, seq / 4, null, owns[viewer], null));
                var whole = (ObjectNode) JSON.readTree(CODEC.encode(view));
                if (seq == 0) {
                    rebuilt[viewer] = whole;
                } else {
                    JsonNode patch = JSON.readTree(writer.write(views[viewer], view));
                    var byAnother = (ObjectNode) JsonPatch.apply(patch.get("ops"), rebuilt[viewer]);
                    Patches.apply(patch, rebuilt[viewer]);
                    assertThat(List.of(rebuilt[viewer], byAnother.put("seq", seq)))
                            .as("%s", patch)
                            .containsOnly(whole);
                    assertThat(patch.toString()).doesNotContain("secret");
                    operations.addAll(patch.findValuesAsText("op"));
                }
                views[viewer] = view;
            }
        }
        assertThat(operations).containsExactly("add", "remove", "replace");
    }

    @Test
    void aCardPlayedIsOneOperationAndWhatIsEqualIsNotSent() {
        record Hand(List<String> cards, List<Integer> scores) {}
        var before = new GameData("game", new Hand(List.of("2C", "3C", "4C"), List.of(1000, 2000)));
        var after = new GameData("game", new Hand(List.of("2C", "4C"), List.of(1000, 2000)));

        byte[] patch = writer.write(
                RoomView.of("ABCD", 6, null, before, null, null),
                RoomView.of("ABCD", 7, null, after, null, null));

        assertThat(new String(patch, UTF_8)).isEqualTo("""
                {"type":"room.patch","room":"ABCD","seq":7,"ops":[{"op":"remove","path":"/table/cards/1"}]}""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'seq':3,'ops':[]}",
                "{'seq':2,'ops':[{'op':'replace','path':'/b','value':1}]}",
                "{'seq':2,'ops':[{'op':'remove','path':'/a/1'}]}",
                "{'seq':2,'ops':[{'op':'add','path':'/b/c','value':1}]}"
            })
    void aPatchForAnotherViewIsRefused(String patch) throws IOException {
        var view = (ObjectNode) JSON.readTree("{\"seq\":1,\"a\":[0]}");
        assertThatThrownBy(() -> Patches.apply(JSON.readTree(patch.replace('\'', '"')), view))
                .isInstanceOf(IllegalArgumentException.class);
    }

    /** Mostly the same value, as after a move; sometimes none. */
    private Object next(Type type, Object was) throws ReflectiveOperationException {
        int luck = random.nextInt(12);
        return luck == 0 && type != int.class
                ? null
                : luck < 7 && was != null ? was : fresh(type, was);
    }

    private Object fresh(Type type, Object was) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            List<Object> items = items(
                    arguments[arguments.length - 1],
                    was instanceof Map<?, ?> map ? map.values() : (Collection<?>) was);
            if (generic.getRawType() != Map.class) {
                return generic.getRawType() == Set.class ? new LinkedHashSet<>(items) : items;
            }
            var named = new LinkedHashMap<String, Object>();
            items.forEach(item -> named.put(
                    WORDS.get((named.size() + random.nextInt(8) / 7) % WORDS.size()), item));
            return named;
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isSealed()) {
            return fresh(plain.getPermittedSubclasses()[random.nextInt(2)], was);
        } else if (plain.isRecord()) {
            var values = new ArrayList<>();
            for (RecordComponent component : plain.getRecordComponents()) {
                values.add(next(
                        component.getGenericType(),
                        plain.isInstance(was) ? component.getAccessor().invoke(was) : null));
            }
            return plain.getDeclaredConstructors()[0].newInstance(values.toArray());
        }
        int small = random.nextInt(5);
        return switch (plain.getSimpleName()) {
            case "Suit" -> Suit.values()[small % 2];
            case "String" -> WORDS.get(small);
            case "Boolean" -> small > 2;
            case "Long" -> (long) small << 40;
            case "Double" -> small / 4.0;
            default -> small * 9 - 9;
        };
    }

    private List<Object> items(Type type, Collection<?> was) throws ReflectiveOperationException {
        var items = new ArrayList<Object>(was == null ? List.of() : was);
        int at = random.nextInt(items.size() + 1);
        if (at == items.size() && at < 5) {
            items.add(random.nextInt(at + 1), next(type, null));
        } else if (random.nextInt(3) == 0) {
            items.remove(at % items.size());
        } else {
            items.set(at % items.size(), next(type, items.get(at % items.size())));
        }
        return items;
    }
}
