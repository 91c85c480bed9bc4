package parlor.server.games.cards;

import org.jspecify.annotations.Nullable;

import parlor.protocol.cards.Trick;
import parlor.server.games.GameEvent;
import parlor.server.games.Lists;
import parlor.server.games.Options;
import parlor.server.games.Question;
import parlor.server.games.cards.CardEvent.Asking;
import parlor.server.games.cards.CardEvent.CardPlayed;
import parlor.server.games.cards.CardEvent.Closing;
import parlor.server.games.cards.CardEvent.Dealing;
import parlor.server.games.cards.CardEvent.EndedEarly;
import parlor.server.games.cards.CardEvent.GameWon;
import parlor.server.games.cards.CardEvent.Moving;
import parlor.server.games.cards.CardEvent.Scoring;
import parlor.server.games.cards.CardEvent.TrickWon;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The whole state of a card game: the deal in hand, those before it, and whose turn it is.
 *
 * @param turnLimit null for no clock
 * @param finished the scored deals, oldest first
 * @param eventCount how many events have been applied, which numbers the questions
 * @param winner the winning team, once there is one; a match that was ended early has none
 */
public record Match<D extends Deal<D>>(
        @Nullable Duration turnLimit,
        D deal,
        List<D> finished,
        int turn,
        int eventCount,
        Moment moment,
        boolean isOver,
        @Nullable Integer winner) {

    /**
     * What the latest move brought about, which players need time to take in. The web client shows
     * a trick or a result for just this long ({@code cards/pacing/scenes.ts}).
     */
    public enum Moment {
        ORDINARY(0),
        FIRST_DEAL(1500),
        END_OF_TRICK(1400),
        END_OF_HAND(6000),
        /** The end of a hand in which no card was played. */
        THROWN_IN(3000);

        private final Duration reveal;

        Moment(int revealMillis) {
            reveal = Duration.ofMillis(revealMillis);
        }
    }

    /** A match whose first hand has yet to be dealt. */
    public static <D extends Deal<D>> Match<D> before(D undealt, Options options) {
        return new Match<>(
                CardOptions.turnLimit(options),
                undealt,
                List.of(),
                0,
                0,
                Moment.ORDINARY,
                false,
                null);
    }

    public boolean hasBegun() {
        return eventCount > 0;
    }

    /** Null before the first deal and after the last. */
    public @Nullable Integer seatToMove() {
        return hasBegun() && !isOver() ? turn : null;
    }

    /** Counted from 1. */
    public int handNumber() {
        return winner != null ? finished.size() : finished.size() + 1;
    }

    /** The deal that the latest move ended, if it ended one. */
    public Optional<D> justFinished() {
        return moment == Moment.END_OF_HAND || moment == Moment.THROWN_IN
                ? Optional.of(finished.get(finished.size() - 1))
                : Optional.empty();
    }

    /** The latest finished trick, even if it belongs to an earlier hand. */
    public @Nullable Trick lastTrick() {
        List<Trick> tricks = deal.play().tricks();
        for (int i = finished.size() - 1; tricks.isEmpty() && i >= 0; i--) {
            tricks = finished.get(i).play().tricks();
        }
        return tricks.isEmpty() ? null : tricks.get(tricks.size() - 1);
    }

    Question question() {
        return new Question(
                eventCount, hasBegun() ? Set.of(turn) : Set.of(), moment.reveal, turnLimit);
    }

    Match<D> apply(GameEvent event) {
        D next = deal.apply(event);
        return new Match<>(
                turnLimit,
                next,
                event instanceof Scoring ? Lists.append(finished, next) : finished,
                turnAfter(event),
                eventCount + 1,
                momentAfter(event),
                event instanceof Closing,
                event instanceof GameWon won ? Integer.valueOf(won.team()) : winner);
    }

    private int turnAfter(GameEvent event) {
        if (event instanceof Asking asking) {
            return asking.seat();
        }
        return event instanceof CardPlayed played ? deal.playerAfter(played.seat()) : turn;
    }

    private Moment momentAfter(GameEvent event) {
        if (event instanceof Moving || event instanceof EndedEarly) {
            return Moment.ORDINARY;
        }
        if (event instanceof TrickWon) {
            return Moment.END_OF_TRICK;
        }
        if (event instanceof Scoring) {
            return deal.play().tricks().isEmpty() ? Moment.THROWN_IN : Moment.END_OF_HAND;
        }
        return event instanceof Dealing && !hasBegun() ? Moment.FIRST_DEAL : moment;
    }
}
