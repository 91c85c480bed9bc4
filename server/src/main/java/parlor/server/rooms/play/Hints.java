package parlor.server.rooms.play;

import static java.util.Objects.requireNonNull;

import parlor.protocol.advice.Hint;
import parlor.protocol.client.RoomHint;
import parlor.protocol.server.Ack;
import parlor.server.bots.Advisor;
import parlor.server.errors.Refusal;
import parlor.server.games.Knowledge;
import parlor.server.limits.Rate;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.Catalog;
import parlor.server.rooms.Surroundings;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;

import java.util.Objects;
import java.util.SplittableRandom;

/** Gives players advice on their move, where the table allows it. */
public final class Hints {
    private final RoomState state;
    private final Outbox outbox;
    private final Surroundings world;
    private final RoomExecutor executor;

    public Hints(RoomState state, Outbox outbox, Surroundings world, RoomExecutor executor) {
        this.state = state;
        this.outbox = outbox;
        this.world = world;
        this.executor = executor;
    }

    /** Whether the match being played gives hints. */
    public static boolean areGiven(Catalog.Offer game, RoomState state) {
        return game.expert() != null
                && state.isPlaying()
                && requireNonNull(state.match()).allowsHints();
    }

    /** Throws a {@link Refusal} now, or answers the caller once the search is done. */
    public void request(Caller caller, RoomHint message) {
        String user = caller.user().id();
        if (!state.seating().isMember(user)) {
            throw RoomCodes.notMember();
        }
        Catalog.Offer game = world.catalog().of(state);
        if (!areGiven(game, state)) {
            throw new Refusal(
                    "no_hints",
                    "Hints are given only in an unrated game whose host has allowed them.");
        }
        Match<?> match = requireNonNull(state.match());
        Integer seat = state.seating().seatOf(user);
        if (seat == null || !requireNonNull(match.question()).seats().contains(seat)) {
            throw new Refusal("not_your_turn", "A hint has to wait for your turn.");
        }
        world.limits().spend(Rate.HINTS, user);

        Advisor expert = requireNonNull(game.expert());
        int step = state.step(seat);
        Knowledge knowledge = match.knowledge(seat, step);
        // Seeded by the turn, so that asking twice gives one answer.
        var random = new SplittableRandom(Objects.hash(match.id(), seat, step));
        world.search()
                .run(
                        share -> expert.appraise(
                                knowledge, Math.max(Advisor.LEAST_EFFORT, share), random),
                        appraisal -> executor.post(() -> outbox.answer(
                                caller,
                                Ack.of(
                                        message.id(),
                                        new Hint(
                                                step,
                                                appraisal.values(),
                                                appraisal.reasonForBest().orElse(null))))),
                        failure -> world.replies().fail(caller, message, failure));
    }
}
