package parlor.games.tricks;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Lists;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.Sentence;
import parlor.games.api.Standing;
import parlor.games.tricks.CardEvent.Asking;
import parlor.games.tricks.CardEvent.CardPlayed;
import parlor.games.tricks.CardEvent.Closing;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardEvent.EndedEarly;
import parlor.games.tricks.CardEvent.Exchanging;
import parlor.games.tricks.CardEvent.GameWon;
import parlor.games.tricks.CardEvent.Moving;
import parlor.games.tricks.CardEvent.Scoring;
import parlor.games.tricks.CardEvent.TrickWon;
import parlor.games.tricks.wire.Trick;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The whole state of a card game: the deal in hand, those before it, and whose turn it is.
 *
 * @param turnLimit null for no clock
 * @param hands how many are to be played; 0 for a game to its target
 * @param lastHandCalled whether the game has been told to end after the hand in play
 * @param finished the scored deals, oldest first
 * @param turn the seat to move, or the first of those that move together
 * @param eventCount how many events have been applied
 * @param askedAt the count when the present question began, which is its number
 * @param askedAfter the moment at which it began
 * @param winner the winning side, once there is one; a match that was ended early or drawn has none
 */
public record Match<D extends Deal<D>>(
        @Nullable Duration turnLimit,
        int hands,
        boolean lastHandCalled,
        D deal,
        List<D> finished,
        int turn,
        int eventCount,
        int askedAt,
        Moment askedAfter,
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
        CARDS_EXCHANGED(2200),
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
                CardOptions.hands(options),
                false,
                undealt,
                List.of(),
                0,
                0,
                0,
                Moment.ORDINARY,
                Moment.ORDINARY,
                false,
                null);
    }

    public boolean hasBegun() {
        return eventCount > 0;
    }

    /** Null before the first deal, after the last, and while seats move together. */
    public @Nullable Integer seatToMove() {
        return hasBegun() && !isOver() && deal.movingTogether().isEmpty() ? turn : null;
    }

    /** The seats that the table waits for. */
    public Set<Integer> asked() {
        if (!hasBegun() || isOver()) {
            return Set.of();
        }
        List<Integer> together = deal.movingTogether();
        return together.isEmpty() ? Set.of(turn) : Set.copyOf(together);
    }

    /** Counted from 1. */
    public int handNumber() {
        return isPlayedOut() ? finished.size() : finished.size() + 1;
    }

    private boolean isPlayedOut() {
        return winner != null || (isOver && justFinished().isPresent());
    }

    /** Those that were thrown in do not count. */
    int handsPlayed() {
        return (int) finished.stream().filter(Match::wasPlayed).count();
    }

    private static boolean wasPlayed(Deal<?> scored) {
        return !scored.play().tricks().isEmpty();
    }

    /** The number of the hand that will end the match; null while the score decides that. */
    public @Nullable Integer lastHand() {
        if (lastHandCalled) {
            return handNumber();
        }
        return hands == 0 ? null : hands + finished.size() - handsPlayed();
    }

    /** What ends the match now that the hand in play has been scored, if anything does. */
    Optional<CardEvent> closing(D scored, boolean targetReached) {
        Optional<CardEvent> win = scored.leader().map(GameWon::new);
        if (hands == 0) {
            return win.filter(won -> targetReached || lastHandCalled);
        }
        boolean last = lastHandCalled || (wasPlayed(scored) && handsPlayed() + 1 >= hands);
        return last ? win.or(() -> Optional.of(new CardEvent.Drawn())) : Optional.empty();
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

    Result result() {
        List<Standing> standings = Seats.each(deal.seats(), seat -> {
            int side = deal.sideOf(seat);
            return new Standing(
                    seat, deal.scores().get(side), Objects.equals(winner, side), isPlayedOut());
        });
        return Result.bySide(standings, deal::sideOf, deal.worstFirst(), ending())
                .countingIf(!finished.isEmpty());
    }

    private Sentence ending() {
        int dealt = finished.size();
        if (dealt == 0) {
            return Sentence.of("ended_in_first_hand", "Ended early, in the first hand");
        }
        List<String> scores = deal.scores().stream()
                .sorted(deal.worstFirst().reversed())
                .map(Match::signed)
                .toList();
        String opening =
                !isPlayedOut() ? "Ended early, at " : scores.size() > 2 ? "Scores of " : "";
        return Sentence.of(
                isPlayedOut() ? "played_out" : "ended_early",
                opening + "%s after %d " + (dealt == 1 ? "hand" : "hands"),
                listed(scores),
                dealt);
    }

    private static String listed(List<String> scores) {
        int last = scores.size() - 1;
        return String.join(", ", scores.subList(0, last))
                + (last == 1 ? " to " : " and ")
                + scores.get(last);
    }

    private static String signed(int score) {
        return String.valueOf(score).replace('-', '−');
    }

    Question question() {
        return new Question(askedAt, asked(), askedAfter.reveal, turnLimit);
    }

    Match<D> apply(CardEvent event) {
        if (event instanceof CardEvent.LastHandCalled) {
            // The question and its clock stay as they are, and the last move is not shown again.
            return new Match<>(
                    turnLimit,
                    hands,
                    true,
                    deal,
                    finished,
                    turn,
                    eventCount + 1,
                    askedAt,
                    askedAfter,
                    Moment.ORDINARY,
                    isOver,
                    winner);
        }
        D next = deal.apply(event);
        List<Integer> together = next.movingTogether();
        // One answer among several leaves the others their question and its clock.
        boolean stillAsking =
                event instanceof Moving && !deal.movingTogether().isEmpty() && !together.isEmpty();
        return new Match<>(
                turnLimit,
                hands,
                lastHandCalled,
                next,
                event instanceof Scoring ? Lists.append(finished, next) : finished,
                together.isEmpty() ? turnAfter(event) : together.get(0),
                eventCount + 1,
                stillAsking ? askedAt : eventCount + 1,
                stillAsking ? askedAfter : momentAfter(event),
                momentAfter(event),
                event instanceof Closing,
                event instanceof GameWon won ? Integer.valueOf(won.team()) : winner);
    }

    private int turnAfter(CardEvent event) {
        if (event instanceof Asking asking) {
            return asking.seat();
        }
        return event instanceof CardPlayed played ? deal.playerAfter(played.seat()) : turn;
    }

    private Moment momentAfter(CardEvent event) {
        if (event instanceof Moving || event instanceof EndedEarly) {
            return Moment.ORDINARY;
        }
        if (event instanceof Exchanging) {
            return Moment.CARDS_EXCHANGED;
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
