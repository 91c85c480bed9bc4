package parlor.games.spades;

import parlor.games.spades.SpadesEvent.BidAsked;
import parlor.games.spades.SpadesEvent.BlindNilAsked;
import parlor.games.spades.SpadesEvent.SpadesBroken;
import parlor.games.spades.SpadesEvent.SpadesDealt;
import parlor.games.spades.SpadesEvent.SpadesScored;
import parlor.games.spades.wire.SpadesPhase;
import parlor.games.spades.wire.SpadesScore;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardEvent.Closing;
import parlor.games.tricks.CardEvent.LeadAsked;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Deal;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.Seats;
import parlor.games.tricks.TrickPlay;
import parlor.games.tricks.wire.SeatMove;

import java.util.List;
import java.util.Objects;

/**
 * One hand of Spades.
 *
 * @param sheet each team's latest line: the previous hand's until this one is scored
 */
public record SpadesDeal(
        SpadesRules rules,
        int dealer,
        SpadesPhase phase,
        Bids bids,
        TrickPlay play,
        boolean spadesBroken,
        List<SpadesScore> sheet)
        implements Deal<SpadesDeal> {

    static SpadesDeal undealt(SpadesRules rules, List<SpadesScore> sheet) {
        return new SpadesDeal(
                rules,
                0,
                SpadesPhase.BIDDING,
                Bids.none(List.of()),
                TrickPlay.undealt(Seats.COUNT),
                false,
                sheet);
    }

    @Override
    public CardSet deck() {
        return rules.deck();
    }

    @Override
    public Ranking ranking() {
        return rules.ranking();
    }

    @Override
    public List<Integer> scores() {
        return Seats.eachTeam(team -> sheet.get(team).score());
    }

    @Override
    public List<SeatMove> biddingSeenBy(int seat) {
        return bids.moves();
    }

    @Override
    public boolean mayLookAtHand(int seat) {
        return !bids.faceDown().contains(seat);
    }

    /** Whether this seat's tricks are only bags, and do not count toward its team's contract. */
    boolean takesBagsOnly(int seat) {
        return !rules.failedNilHelps() && Objects.equals(bids.of(seat), SpadesRules.NIL);
    }

    @Override
    public SpadesDeal apply(CardEvent event) {
        if (event instanceof SpadesDealt dealt) {
            var noBids = Bids.none(dealt.faceDown());
            return new SpadesDeal(
                    rules,
                    dealt.dealer(),
                    SpadesPhase.BIDDING,
                    noBids,
                    TrickPlay.of(dealt.hands()),
                    false,
                    sheet);
        }
        return new SpadesDeal(
                rules,
                dealer,
                phaseAfter(event),
                bids.apply(event),
                play.apply(event),
                spadesBroken || event instanceof SpadesBroken,
                event instanceof SpadesScored scored ? scored.teams() : sheet);
    }

    private SpadesPhase phaseAfter(CardEvent event) {
        if (event instanceof BlindNilAsked) {
            return SpadesPhase.BLIND_NIL;
        }
        if (event instanceof BidAsked) {
            return SpadesPhase.BIDDING;
        }
        if (event instanceof LeadAsked) {
            return SpadesPhase.PLAYING;
        }
        return event instanceof Closing ? SpadesPhase.OVER : phase;
    }
}
