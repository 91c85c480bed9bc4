package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.EuchreScoring;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.Seats;

import java.util.List;

/**
 * What everyone knows of a hand before the first bid. The auction's turns are numbered 0 to 7,
 * twice round the table from the dealer's left.
 *
 * @param scores by team
 */
record HandSetup(EuchreRules rules, long deck, int dealer, long upcard, List<Integer> scores) {
    static final int TURNS = 2 * Seats.COUNT;

    private static final int DEALERS_PARTNERS_FIRST_TURN = 1;

    static HandSetup of(EuchreRules rules, EuchreTable table) {
        return new HandSetup(
                rules,
                Bits.of(rules.deck()),
                table.dealer(),
                Bits.of(table.upcard()),
                table.scores());
    }

    static boolean isFirstRound(int turn) {
        return turn < Seats.COUNT;
    }

    int turnedSuit() {
        return Bits.suitOf(upcard);
    }

    int seatAt(int turn) {
        return (dealer + 1 + turn) % Seats.COUNT;
    }

    /** As {@linkplain Bid#bit bits}. */
    long legalBids(int turn) {
        if (isFirstRound(turn)) {
            var order = new Bid(turnedSuit(), false);
            boolean onlyAlone = rules.canadianLoner() && turn == DEALERS_PARTNERS_FIRST_TURN;
            return Bid.PASS.bit() | order.withoutPartner().bit() | (onlyAlone ? 0 : order.bit());
        }
        long bids = rules.stickTheDealer() && turn == TURNS - 1 ? 0 : Bid.PASS.bit();
        for (int suit = 0; suit < Bits.SUITS; suit++) {
            if (suit != turnedSuit()) {
                bids |= new Bid(suit, false).bit() | new Bid(suit, true).bit();
            }
        }
        return bids;
    }

    boolean mayThrowIn(int turn, long hand) {
        return rules.farmersHand()
                && isFirstRound(turn)
                && (hand & ~Bits.below(Bits.JACKS)) == Bits.NONE;
    }

    int pointsToWin(int team) {
        return rules.target() - scores.get(team);
    }

    /** Playing alone is all risk once two points would win the game. */
    boolean aloneCanGain(int seat) {
        return pointsToWin(Seats.teamOf(seat)) > EuchreScoring.MARCH;
    }

    /** The hands once the dealer has picked up and discarded; the same if there was no discard. */
    long[] afterDiscard(long[] dealt, long discard) {
        if (discard == Bits.NONE) {
            return dealt;
        }
        long[] hands = dealt.clone();
        hands[dealer] = (hands[dealer] | upcard) & ~discard;
        return hands;
    }
}
