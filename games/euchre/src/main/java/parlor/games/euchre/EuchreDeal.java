package parlor.games.euchre;

import org.jspecify.annotations.Nullable;

import parlor.games.euchre.EuchreEvent.CallAsked;
import parlor.games.euchre.EuchreEvent.DefenceAsked;
import parlor.games.euchre.EuchreEvent.Discarded;
import parlor.games.euchre.EuchreEvent.EuchreDealt;
import parlor.games.euchre.EuchreEvent.EuchreScored;
import parlor.games.euchre.EuchreEvent.PickedUp;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchrePhase;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardEvent.Closing;
import parlor.games.tricks.CardEvent.LeadAsked;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Deal;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.Seats;
import parlor.games.tricks.TrickPlay;
import parlor.games.tricks.wire.SeatMove;
import parlor.games.tricks.wire.Suit;

import java.util.List;

/**
 * One hand of Euchre.
 *
 * @param result null until the hand is scored
 */
public record EuchreDeal(
        EuchreRules rules,
        int dealer,
        EuchrePhase phase,
        Auction auction,
        TrickPlay play,
        List<Integer> scores,
        @Nullable EuchreScored result)
        implements Deal<EuchreDeal> {

    /** The pack lies unshuffled, with its first card on top. */
    static EuchreDeal undealt(EuchreRules rules, List<Integer> scores) {
        Auction none = Auction.over(rules.deck().iterator().next());
        return new EuchreDeal(
                rules, 0, EuchrePhase.ORDERING, none, TrickPlay.undealt(Seats.COUNT), scores, null);
    }

    @Override
    public CardSet deck() {
        return rules.deck();
    }

    @Override
    public Ranking ranking() {
        Suit trump = auction.trump();
        return trump == null ? Ranking.NO_TRUMP : EuchreRules.ranking(trump);
    }

    @Override
    public boolean sitsOut(int seat) {
        return auction.isAlone(Seats.partnerOf(seat));
    }

    @Override
    public List<SeatMove> biddingSeenBy(int seat) {
        return auction.moves().stream()
                .filter(made -> made.seat() == seat || !(made.move() instanceof Discard))
                .toList();
    }

    @Override
    public EuchreDeal apply(CardEvent event) {
        if (event instanceof EuchreDealt dealt) {
            return new EuchreDeal(
                    rules,
                    dealt.dealer(),
                    EuchrePhase.ORDERING,
                    Auction.over(dealt.upcard()),
                    TrickPlay.of(dealt.hands()),
                    scores,
                    null);
        }
        if (event instanceof EuchreScored scored) {
            return new EuchreDeal(rules, dealer, phase, auction, play, scored.scores(), scored);
        }
        return new EuchreDeal(
                rules,
                dealer,
                phaseAfter(event),
                auction.apply(event),
                playAfter(event),
                scores,
                result);
    }

    private TrickPlay playAfter(CardEvent event) {
        if (event instanceof PickedUp pickUp) {
            return play.withHand(pickUp.seat(), play.hand(pickUp.seat()).with(auction.upcard()));
        }
        if (event instanceof Discarded discard) {
            return play.withHand(discard.seat(), play.hand(discard.seat()).without(discard.card()));
        }
        return play.apply(event);
    }

    private EuchrePhase phaseAfter(CardEvent event) {
        if (event instanceof CallAsked) {
            return EuchrePhase.CALLING;
        }
        if (event instanceof PickedUp) {
            return EuchrePhase.DISCARDING;
        }
        if (event instanceof DefenceAsked) {
            return EuchrePhase.DEFENDING;
        }
        if (event instanceof LeadAsked) {
            return EuchrePhase.PLAYING;
        }
        return event instanceof Closing ? EuchrePhase.OVER : phase;
    }
}
