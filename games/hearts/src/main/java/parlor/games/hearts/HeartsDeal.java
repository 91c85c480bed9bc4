package parlor.games.hearts;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Lists;
import parlor.games.hearts.HeartsEvent.CardsExchanged;
import parlor.games.hearts.HeartsEvent.CardsPassed;
import parlor.games.hearts.HeartsEvent.HeartsBroken;
import parlor.games.hearts.HeartsEvent.HeartsDealt;
import parlor.games.hearts.HeartsEvent.HeartsScored;
import parlor.games.hearts.wire.HeartsPhase;
import parlor.games.hearts.wire.Pass;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardEvent.Closing;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Deal;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.Seats;
import parlor.games.tricks.TrickPlay;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.PlayedCard;
import parlor.games.tricks.wire.SeatMove;
import parlor.games.tricks.wire.Trick;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One hand of Hearts.
 *
 * @param passes in the order made
 * @param brokenBy the card that broke hearts, once one has
 * @param result null until the hand is scored
 */
public record HeartsDeal(
        HeartsRules rules,
        Passing passing,
        HeartsPhase phase,
        List<SeatMove> passes,
        TrickPlay play,
        @Nullable Card brokenBy,
        List<Integer> scores,
        @Nullable HeartsScored result)
        implements Deal<HeartsDeal> {

    /** It has no passing, as if it were the last of a cycle. */
    static HeartsDeal undealt(HeartsRules rules, List<Integer> scores) {
        return new HeartsDeal(
                rules,
                Passing.NONE,
                HeartsPhase.PLAYING,
                List.of(),
                TrickPlay.undealt(rules.players()),
                null,
                scores,
                null);
    }

    @Override
    public CardSet deck() {
        return rules.deck();
    }

    @Override
    public Ranking ranking() {
        return Ranking.NO_TRUMP;
    }

    @Override
    public boolean lowestWins() {
        return true;
    }

    @Override
    public List<Integer> movingTogether() {
        return phase == HeartsPhase.PASSING
                ? IntStream.range(0, seats())
                        .filter(seat -> passedBy(seat).isEmpty())
                        .boxed()
                        .toList()
                : List.of();
    }

    @Override
    public List<SeatMove> biddingSeenBy(int seat) {
        return passes.stream()
                .filter(pass -> pass.seat() == seat
                        || (isExchanged() && pass.seat() == passing.giver(seat, seats())))
                .toList();
    }

    @Override
    public CardSet passedBy(int seat) {
        for (SeatMove pass : passes) {
            if (pass.seat() == seat) {
                return CardSet.of(((Pass) pass.move()).cards());
            }
        }
        return CardSet.EMPTY;
    }

    @Override
    public CardSet receivedBy(int seat) {
        return isExchanged() ? passedBy(passing.giver(seat, seats())) : CardSet.EMPTY;
    }

    /** The cards in a seat's tricks that score. */
    CardSet takenBy(int seat) {
        CardSet taken = CardSet.EMPTY;
        for (Trick trick : play.tricks()) {
            if (trick.winner() == seat) {
                for (PlayedCard played : trick.cards()) {
                    taken = taken.with(played.card());
                }
            }
        }
        return rules.scoring(taken);
    }

    @Override
    public HeartsDeal apply(CardEvent event) {
        if (event instanceof HeartsDealt dealt) {
            HeartsPhase first =
                    dealt.passing() == Passing.NONE ? HeartsPhase.PLAYING : HeartsPhase.PASSING;
            return new HeartsDeal(
                    rules,
                    dealt.passing(),
                    first,
                    List.of(),
                    TrickPlay.of(dealt.hands()),
                    null,
                    scores,
                    null);
        }
        if (event instanceof HeartsScored scored) {
            return new HeartsDeal(
                    rules, passing, phase, passes, play, brokenBy, scored.scores(), scored);
        }
        return new HeartsDeal(
                rules,
                passing,
                phaseAfter(event),
                event instanceof CardsPassed pass
                        ? Lists.append(
                                passes,
                                new SeatMove(pass.seat(), new Pass(pass.cards().toList())))
                        : passes,
                playAfter(event),
                event instanceof HeartsBroken broken ? broken.by() : brokenBy,
                scores,
                result);
    }

    private boolean isExchanged() {
        return passes.size() == seats();
    }

    private TrickPlay playAfter(CardEvent event) {
        if (event instanceof CardsPassed pass) {
            return play.withHand(pass.seat(), play.hand(pass.seat()).without(pass.cards()));
        }
        if (event instanceof CardsExchanged) {
            return new TrickPlay(
                    play.dealt(),
                    Seats.each(seats(), seat -> play.hand(seat).with(receivedBy(seat))),
                    List.of(),
                    List.of());
        }
        return play.apply(event);
    }

    private HeartsPhase phaseAfter(CardEvent event) {
        if (event instanceof CardsExchanged) {
            return HeartsPhase.PLAYING;
        }
        return event instanceof Closing ? HeartsPhase.OVER : phase;
    }
}
