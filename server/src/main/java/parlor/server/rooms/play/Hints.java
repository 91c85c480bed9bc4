package parlor.server.rooms.play;

import static java.util.Objects.requireNonNull;

import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Appraisal;
import parlor.games.api.bots.HasExpert;
import parlor.games.api.bots.Knowledge;
import parlor.protocol.advice.Hint;
import parlor.protocol.client.ClientMessage.RoomHint;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.server.concurrent.SearchPool;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.Replies;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;

import java.util.Objects;
import java.util.SplittableRandom;

/** Gives players advice on their move, where the table allows it. */
public record Hints(
        RoomState state,
        Outbox outbox,
        SearchPool search,
        RateLimits limits,
        RoomExecutor executor) {
    /** Whether the match being played gives hints. */
    public static boolean areGiven(RoomState state) {
        return state.game().expert() != null
                && state.isPlaying()
                && !state.isPlayingRated()
                && state.game().rules() instanceof HasExpert<?, ?, ?> game
                && game.allowsHints(requireNonNull(state.match()).options());
    }

    /** Throws a {@link Refusal} now, or answers the caller once the search is done. */
    public void request(Caller caller, RoomHint message) {
        String user = caller.user().id();
        if (!state.seating().isMember(user)) {
            throw RoomCodes.notMember();
        }
        if (!areGiven(state)) {
            throw new Refusal(
                    "no_hints",
                    "Hints are given only in an unrated game whose host has allowed them.");
        }
        Match match = requireNonNull(state.match());
        Integer seat = state.seating().seatOf(user);
        if (seat == null || !requireNonNull(match.question()).seats().contains(seat)) {
            throw new Refusal("not_your_turn", "A hint has to wait for your turn.");
        }
        limits.spend(Rate.HINTS, user);

        Advisor expert = requireNonNull(state.game().expert());
        int step = state.step(seat);
        Knowledge knowledge = match.knowledge(seat);
        // Seeded by the turn, so that asking twice gives one answer.
        var random = new SplittableRandom(Objects.hash(match.id(), seat, step));
        search.run(
                share -> Appraisal.by(
                        expert, knowledge, Math.max(Advisor.LEAST_EFFORT, share), random),
                appraisal -> executor.post(() -> outbox.answer(
                        caller,
                        Ack.of(
                                message.id(),
                                new Hint(
                                        step,
                                        appraisal.values(),
                                        appraisal.reasonForBest().orElse(null))))),
                failure -> executor.post(
                        () -> outbox.answer(caller, Replies.errorFor(message, failure))));
    }
}
