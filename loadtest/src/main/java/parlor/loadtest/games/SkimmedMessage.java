package parlor.loadtest.games;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;

import org.jspecify.annotations.Nullable;

import parlor.games.api.load.LoadStrategy;
import parlor.protocol.Codec;
import parlor.protocol.Move;
import parlor.protocol.server.Countdown;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/**
 * The little that a player needs of a server's message. Most are views of someone else's turn, so
 * they are skimmed, and a seat's own part is kept, undecoded, only when it has a move to make.
 */
public final class SkimmedMessage implements LoadStrategy.View {
    private static final JsonFactory JSON = new JsonFactory();
    private static final Codec PLAIN = new Codec();

    private String type = "";
    private String room = "";
    private String id = "";
    private String phase = "";
    private int seq;
    private int step = -1;
    private boolean asked;
    private @Nullable Countdown clock;
    private byte @Nullable [] you;
    private Codec codec = PLAIN;

    private SkimmedMessage() {}

    public static SkimmedMessage at(byte[] json) throws IOException {
        var message = new SkimmedMessage();
        try (JsonParser parser = JSON.createParser(json)) {
            parser.nextToken();
            for (String field = nextField(parser); field != null; field = nextField(parser)) {
                switch (field) {
                    case "type" -> message.type = parser.getText();
                    case "room" -> message.room = parser.getText();
                    case "id" -> message.id = parser.getText();
                    case "seq" -> message.seq = parser.getIntValue();
                    case "clock" -> message.readClock(parser);
                    case "table" -> message.readTable(parser);
                    case "you" -> message.readYou(parser, json);
                    default -> parser.skipChildren();
                }
            }
        }
        return message;
    }

    /** Moves to a field's value and gives its name; null at the end of the object. */
    private static @Nullable String nextField(JsonParser parser) throws IOException {
        String name = parser.nextFieldName();
        if (name != null) {
            parser.nextToken();
        }
        return name;
    }

    private void readClock(JsonParser parser) throws IOException {
        long remaining = 0;
        long total = 0;
        for (String field = nextField(parser); field != null; field = nextField(parser)) {
            switch (field) {
                case "remainingMillis" -> remaining = parser.getLongValue();
                case "totalMillis" -> total = parser.getLongValue();
                default -> parser.skipChildren();
            }
        }
        clock = new Countdown(remaining, total);
    }

    private void readTable(JsonParser parser) throws IOException {
        for (String field = nextField(parser); field != null; field = nextField(parser)) {
            if (field.equals("phase")) {
                phase = parser.getText();
            }
            parser.skipChildren();
        }
    }

    private void readYou(JsonParser parser, byte[] json) throws IOException {
        int start = (int) parser.currentTokenLocation().getByteOffset();
        for (String field = nextField(parser); field != null; field = nextField(parser)) {
            switch (field) {
                case "step" -> step = parser.getIntValue();
                case "asked" -> asked = parser.getBooleanValue();
                case "legal" -> {
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        asked = true;
                        parser.skipChildren();
                    }
                }
                default -> parser.skipChildren();
            }
        }
        if (asked) {
            you = Arrays.copyOfRange(json, start, (int) parser.currentLocation().getByteOffset());
        }
    }

    public String type() {
        return type;
    }

    /** Empty if the message names no room. */
    public String room() {
        return room;
    }

    /** Empty unless the message is a reply. */
    public String id() {
        return id;
    }

    public int seq() {
        return seq;
    }

    @Override
    public int step() {
        return step;
    }

    @Override
    public boolean asked() {
        return asked;
    }

    @Override
    public @Nullable Countdown clock() {
        return clock;
    }

    @Override
    public String phase() {
        return phase;
    }

    /** Has the moves in this view read as this game's own. */
    SkimmedMessage readWith(Codec game) {
        codec = game;
        return this;
    }

    @Override
    public List<Move> legal() {
        record Legal(List<Move> legal) {}
        return you(Legal.class).legal();
    }

    @Override
    public <T extends Record> T you(Class<T> kind) {
        try {
            return codec.decodeResponse(requireNonNull(you), kind);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
