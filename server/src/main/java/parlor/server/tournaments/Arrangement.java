package parlor.server.tournaments;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.PlaysHands;
import parlor.protocol.EventFormat;
import parlor.protocol.SparePlayers;
import parlor.protocol.client.EventChoices;
import parlor.server.catalog.HostedGame;
import parlor.server.errors.Refusal;

import java.util.Map;
import java.util.function.ToIntBiFunction;

/**
 * What the organiser has chosen.
 *
 * @param rounds 0 for as many as suit the head-count, until the start settles it
 * @param hands 0 for the game's usual number
 * @param paused whether the next round waits to be started
 */
public record Arrangement(
        Format format,
        int rounds,
        int hands,
        boolean botsFill,
        int turnSeconds,
        int pauseSeconds,
        boolean paused) {
    public static final int MOST_ROUNDS = 25;

    private static final int SHORTEST_TURN_SECONDS = 5;
    private static final int LONGEST_SECONDS = 600;
    private static final int USUAL_PAUSE_SECONDS = 20;

    public static Arrangement usual(EventFormat format) {
        return new Arrangement(Format.of(format), 0, 0, false, 0, USUAL_PAUSE_SECONDS, false);
    }

    /**
     * House rules that set a clock or a number of hands become the event's own choices, where they
     * differ from those before.
     */
    public Arrangement adopting(
            HostedGame game, Map<String, Object> before, Map<String, Object> rules) {
        if (!(game.rules() instanceof PlaysHands)) {
            return this;
        }
        ToIntBiFunction<String, Integer> rule = (name, mine) ->
                rules.get(name) instanceof Integer value && !value.equals(before.get(name))
                        ? value
                        : mine;
        return new Arrangement(
                format,
                rounds,
                rule.applyAsInt(PlaysHands.OPTION, hands),
                botsFill,
                rule.applyAsInt(PlaysHands.CLOCK_OPTION, turnSeconds),
                pauseSeconds,
                paused);
    }

    /** Throws {@code bad_option} for a number that is out of range. */
    public Arrangement with(EventChoices chosen) {
        return new Arrangement(
                chosen.format() == null ? format : Format.of(chosen.format()),
                number("rounds", chosen.rounds(), rounds, 1, MOST_ROUNDS),
                number("hands", chosen.hands(), hands, 1, PlaysHands.MOST_HANDS),
                chosen.spare() == null ? botsFill : chosen.spare() == SparePlayers.BOTS,
                number(
                        "turnSeconds",
                        chosen.turnSeconds(),
                        turnSeconds,
                        SHORTEST_TURN_SECONDS,
                        LONGEST_SECONDS),
                number("pauseSeconds", chosen.pauseSeconds(), pauseSeconds, 1, LONGEST_SECONDS),
                paused);
    }

    private static int number(
            String name, @Nullable Integer chosen, int before, int least, int most) {
        if (chosen != null && chosen != 0 && (chosen < least || chosen > most)) {
            throw new Refusal(
                    "bad_option",
                    "\"%s\" must be from %d to %d, or 0, and not %d."
                            .formatted(name, least, most, chosen));
        }
        return requireNonNullElse(chosen, before);
    }

    public Arrangement withRounds(int count) {
        return new Arrangement(format, count, hands, botsFill, turnSeconds, pauseSeconds, paused);
    }

    public Arrangement withPaused(boolean pause) {
        return new Arrangement(format, rounds, hands, botsFill, turnSeconds, pauseSeconds, pause);
    }
}
