package parlor.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeName;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** What goes on the wire, and what a client is told about what it got wrong. */
class CodecTest {
    private enum Card {
        TS
    }

    @JsonTypeName("play")
    record Play(Card card) implements Move {}

    @JsonTypeName("bid")
    record Bid(int tricks) implements Move {}

    private final Codec game = new Codec(List.of(Play.class, Bid.class));
    private final Codec codec = new Codec();

    private static byte[] json(String singleQuoted) {
        return singleQuoted.replace('\'', '"').getBytes(UTF_8);
    }

    @Test
    void messagesHaveTheDocumentedShape() throws MalformedException {
        var move = new RoomMove("a", "BCDFGH", 2, new Play(Card.TS));
        byte[] wire = json(
                "{'type':'room.move','id':'a','room':'BCDFGH','step':2,'move':{'type':'play','card':'TS'}}");
        assertThat(codec.encode(move)).isEqualTo(wire);
        var read = (RoomMove) codec.decodeClientMessage(wire);
        assertThat(codec.encode(read)).as("a move that is passed on unread").isEqualTo(wire);
        assertThat(game.decodeMove((RawMove) read.move())).isEqualTo(move.move());
        assertThat(codec.encode(Ack.of("a"))).isEqualTo(json("{'type':'ack','id':'a'}"));
    }

    @Test
    void fieldsMayComeInAnyOrderAndUnknownOnesAreIgnored() throws MalformedException {
        assertThat(codec.decodeClientMessage(json(
                        "{'room':'X','later':[1],'spectate':null,'id':'a','type':'room.join'}")))
                .isEqualTo(new RoomJoin("a", "X", null, null, null));
    }

    @Test
    void aClientSkipsWhatANewerServerHasAdded() throws IOException {
        assertThat(codec.decodeServerMessage(json("{'type':'fireworks'}"))).isEmpty();
        assertThat(codec.decodeServerMessage(json("{'type':'ack','id':'a','later':1}")))
                .contains(Ack.of("a"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type'                                  | malformed    |   | not valid JSON
            {'type':'ping','id':'a'} x               | malformed    |   | not valid JSON
            ``                                       | malformed    |   | one JSON object
            null                                     | malformed    |   | one JSON object
            ['ping',{'id':'a'}]                      | malformed    |   | one JSON object
            {'id':'a'}                               | malformed    | a | "type" is missing
            {'type':'dance','id':'a'}                | unknown_type | a | "dance"
            {'type':'ping'}                          | malformed    |   | "id" is missing
            {'type':'ping','id':7}                   | malformed    |   | must be a string
            {'type':'ping','id':''}                  | malformed    |   | 1 to 64
            {'type':'room.leave','id':'a','room':null} | malformed  | a | "room" is missing
            {'type':'ping','id':'a','x':[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]} | malformed | | nested
            """)
    void aBadMessageIsExplained(String sent, String code, String id, String explanation) {
        assertThatThrownBy(() -> codec.decodeClientMessage(json(sent)))
                .hasMessageContaining(explanation)
                .isInstanceOfSatisfying(
                        MalformedException.class,
                        error -> assertThat(error)
                                .returns(code, MalformedException::code)
                                .returns(id, MalformedException::id));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':'bid'}                      | "move.tricks" is missing
            {'type':'bid','tricks':'3'}         | must be a whole number
            {'type':'bid','tricks':2.5}         | must be a whole number
            {'type':'bid','tricks':99999999999} | "move.tricks" cannot be 99999999999
            {'type':'play','card':'1Z'}         | "move.card" cannot be "1Z"
            {'type':'play','card':3}            | "move.card" cannot be 3
            {'type':'play','card':'3'}          | "move.card" cannot be "3"
            {'type':'cheat'}                    | Unknown move.type "cheat"
            {'tricks':3}                        | "move.type" is missing
            'AS'                                | "move" cannot be "AS"
            """)
    void aBadMoveIsExplained(String move, String explanation) {
        assertThatThrownBy(() -> game.decodeMove((RawMove) ((RoomMove) codec.decodeClientMessage(
                                json("{'type':'room.move','id':'a','room':'X','step':0,'move':"
                                        + move + "}")))
                        .move()))
                .isInstanceOf(MalformedException.class)
                .hasMessageContaining(explanation);
    }

    /** A subtype that is sealed in but not listed for Jackson would be silently unreadable. */
    @ParameterizedTest
    @ValueSource(classes = {ClientMessage.class, ServerMessage.class})
    void everyPermittedRecordIsRegisteredUnderItsOwnName(Class<?> root) {
        List<Class<?>> registered = Stream.of(
                        root.getAnnotation(JsonSubTypes.class).value())
                .<Class<?>>map(JsonSubTypes.Type::value)
                .toList();
        assertThat(registered).containsExactlyInAnyOrder(root.getPermittedSubclasses());
        assertThat(registered)
                .map(type -> type.getAnnotation(JsonTypeName.class).value())
                .doesNotHaveDuplicates();
    }
}
