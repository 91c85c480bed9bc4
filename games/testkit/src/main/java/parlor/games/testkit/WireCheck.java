package parlor.games.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;

import parlor.games.api.GameSpec;
import parlor.protocol.Codec;
import parlor.protocol.MalformedException;
import parlor.protocol.Move;
import parlor.protocol.RawMove;

import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.Set;

/** Checks that what a game sends, and is sent, survives JSON. */
final class WireCheck {
    private static final Set<String> TABLE_FIELDS = Set.of("game");
    private static final Set<String> SEAT_FIELDS = Set.of("kind", "seat", "step", "asked", "legal");

    private final Codec codec;

    WireCheck(GameSpec spec) {
        codec = new Codec(spec.moveKinds());
    }

    /** For the table, or a round of the log. */
    void checkPublic(Record view) {
        check(view, TABLE_FIELDS);
    }

    void checkSeat(Record view) {
        check(view, SEAT_FIELDS);
    }

    void checkMove(Move move) {
        try {
            var sent = (RawMove) new Codec().decodeResponse(codec.encode(move), Move.class);
            assertEquals(move, codec.decodeMove(sent), "a move, after JSON");
        } catch (IOException | MalformedException failure) {
            fail("A client could not send " + move + ". Does the spec name every kind? "
                    + failure.getMessage());
        }
    }

    private void check(Record view, Set<String> taken) {
        RecordComponent[] components = view.getClass().getRecordComponents();
        for (RecordComponent component : components) {
            assertFalse(
                    taken.contains(component.getName()),
                    () -> "%s cannot have a component named \"%s\", which the server adds"
                            .formatted(view.getClass().getSimpleName(), component.getName()));
        }
        try {
            if (components.length > 0) {
                assertEquals(
                        view,
                        codec.decodeResponse(codec.encode(view), view.getClass()),
                        "a view, after JSON");
            }
        } catch (IOException failure) {
            fail(view.getClass().getSimpleName() + " does not survive JSON: "
                    + failure.getMessage());
        }
    }
}
