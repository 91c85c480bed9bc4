package parlor.server.games.euchre;

import org.jspecify.annotations.Nullable;

import parlor.protocol.cards.Suit;
import parlor.protocol.euchre.Discard;
import parlor.protocol.euchre.EuchrePhase;
import parlor.server.games.GameEvent;
import parlor.server.games.SeenMove;
import parlor.server.games.cards.CardEvent.Closing;
import parlor.server.games.cards.CardEvent.LeadAsked;
import parlor.server.games.cards.Deal;
import parlor.server.games.cards.Ranking;
import parlor.server.games.cards.Seats;
import parlor.server.games.cards.TrickPlay;
import parlor.server.games.euchre.EuchreEvent.CallAsked;
import parlor.server.games.euchre.EuchreEvent.DefenceAsked;
import parlor.server.games.euchre.EuchreEvent.Discarded;
import parlor.server.games.euchre.EuchreEvent.EuchreDealt;
import parlor.server.games.euchre.EuchreEvent.EuchreScored;
import parlor.server.games.euchre.EuchreEvent.PickedUp;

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
                rules, 0, EuchrePhase.ORDERING, none, TrickPlay.UNDEALT, scores, null);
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
    public List<SeenMove> biddingSeenBy(int seat) {
        return auction.moves().stream()
                .filter(made -> made.seat() == seat || !(made.move() instanceof Discard))
                .toList();
    }

    @Override
    public EuchreDeal apply(GameEvent event) {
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

    private TrickPlay playAfter(GameEvent event) {
        if (event instanceof PickedUp pickUp) {
            return play.withHand(pickUp.seat(), play.hand(pickUp.seat()).with(auction.upcard()));
        }
        if (event instanceof Discarded discard) {
            return play.withHand(discard.seat(), play.hand(discard.seat()).without(discard.card()));
        }
        return play.apply(event);
    }

    private EuchrePhase phaseAfter(GameEvent event) {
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
