package parlor.games.testkit;

import static org.junit.jupiter.api.Assertions.fail;

import parlor.games.api.Decision;

import java.util.List;

/** Reads a game's decisions in its own tests. */
public final class Decisions {
    private Decisions() {}

    /** It fails the test if the input was refused. */
    public static <E> List<E> eventsOf(Decision<E> decision) {
        return decision instanceof Decision.Accepted<E> accepted
                ? accepted.events()
                : fail("Expected this to be accepted: " + decision);
    }
}
