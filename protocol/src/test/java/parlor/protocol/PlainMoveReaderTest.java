package parlor.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;

import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomMove;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class PlainMoveReaderTest {
    private static final List<String> FIELDS = List.of(
            "'type':'room.move'",
            "'id':'a‎1'",
            "'room':'ABCD'",
            "'step':3",
            "'move':{'type':'play','card':'2‎C','n':-4}");
    private static final List<String> ODD_FIELDS = List.of(
            "'type':'room.chat'",
            "'id':7",
            "'id':'b'",
            "'room':null",
            "'step':'3'",
            "'step':3.0",
            "'step':-1",
            "'step':99999999999",
            "'move':{}",
            "'move':{'type':4}",
            "'move':{'type':'a','type':'b'}",
            "'move':{'type':'a','n':99999999999}",
            "'move':{'type':'a','b':[true]}",
            "'move':[]",
            "'other':1");

    /**
     * A field that it does not know makes the codec take the long way, and changes nothing else.
     */
    @Test
    void whatItReadsIsWhatDataBindingReads() throws MalformedException {
        var random = new Random(1);
        int read = 0;
        for (int i = 0; i < 3000; i++) {
            var fields = new ArrayList<>(FIELDS);
            if (random.nextBoolean()) {
                fields.remove(random.nextInt(fields.size()));
            }
            if (random.nextBoolean()) {
                fields.add(ODD_FIELDS.get(random.nextInt(ODD_FIELDS.size())));
            }
            Collections.shuffle(fields, random);
            String rest = String.join(",", fields) + (random.nextInt(10) == 0 ? "}{}" : "}");
            RoomMove plain = PlainMoveReader.read(new JsonFactory(), json("{" + rest));
            if (plain != null) {
                read++;
                assertThat(plain)
                        .as(rest)
                        .isEqualTo(new Codec().decodeClientMessage(json("{'unknown':0," + rest)));
            }
        }
        assertThat(read).isBetween(500, 1500);
    }

    private static byte[] json(String quoted) {
        return quoted.replace('\'', '"').getBytes(UTF_8);
    }
}
