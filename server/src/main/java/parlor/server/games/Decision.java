package parlor.server.games;

import java.util.List;

/** A game's answer to an input. A player's mistake is a value; an exception means a bug. */
public sealed interface Decision {
    /** The input stands, and these things follow from it, in order. */
    record Accepted(List<GameEvent> events) implements Decision {}

    /**
     * The input is against the rules. The reason goes to that seat alone.
     *
     * @param code stable and in snake case, for programs
     * @param message a sentence that names the rule
     */
    record Refused(String code, String message) implements Decision {}

    static Decision accept(GameEvent... events) {
        return new Accepted(List.of(events));
    }
}
