package parlor.server.games;

import parlor.protocol.TextRule;

import java.util.List;
import java.util.Optional;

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
    record Refused(String code, String message) implements Decision {
        public static final Refused GAME_OVER = new Refused("game_over", "The game is over.");

        /** For a move of a kind that is not being asked for. The message says what is. */
        public static Refused wrongMove(String message) {
            return new Refused("wrong_move", message);
        }

        /** Empty if typed text passes {@link TextRule#fault}. */
        public static Optional<Refused> badText(String what, String text, int maxLength) {
            return TextRule.fault(what, text, maxLength)
                    .map(fault -> new Refused(TextRule.CODE, fault));
        }
    }

    static Decision accept(GameEvent... events) {
        return new Accepted(List.of(events));
    }
}
