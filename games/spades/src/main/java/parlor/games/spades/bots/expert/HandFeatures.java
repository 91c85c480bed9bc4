package parlor.games.spades.bots.expert;

import static parlor.games.spades.bots.expert.Grid.flag;

import parlor.games.spades.SpadesRules;
import parlor.games.tricks.Seats;

/**
 * Describes a hand about to be bid, as cells in a table of learned {@link Weights}: one list of
 * features for the tricks it should take, and one for its chance of nil. Any change here needs the
 * weights trained again.
 */
final class HandFeatures {
    /** The longest that a list can be. */
    static final int MOST = 20;

    private static final int HONOURS = 4;
    private static final int LENGTHS = 9;
    private static final int CARDS_THAT_DECIDE_NIL = 3;
    private static final int USUAL_BID = 3;
    private static final int MOST_EXCESS = 4;

    /** Whether a suit is trumps; its length; which of its top cards are held. */
    private static final Grid TOP_CARDS = Grid.of(2, LENGTHS, 1 << HONOURS);

    /** The trumps held; the length of a plain suit. */
    private static final Grid RUFFS = TOP_CARDS.then(LENGTHS, 5);

    /** How far the bids so far exceed the usual; whether there is a nil, ours or theirs. */
    private static final Grid CROWDING = RUFFS.then(2 * MOST_EXCESS + 1, 3);

    /** Whether a card is a trump; its turn to be played; the cards left behind it; its rank. */
    private static final Grid NIL_CARDS =
            CROWDING.then(2, CARDS_THAT_DECIDE_NIL, 3, Bits.SUIT_WIDTH);

    /** Whether a suit is trumps; its length. */
    private static final Grid NIL_LENGTH = NIL_CARDS.then(2, LENGTHS);

    /** The partner's bid, counted from 1 so that 0 can mean none yet. */
    private static final Grid COVER = NIL_LENGTH.then(9);

    /** The pack with jokers has a table of its own. */
    static final int COUNT = 2 * COVER.end();

    private final long pack;
    private final int table;

    HandFeatures(SpadesRules rules, long pack) {
        this.pack = pack;
        table = rules.jokers() ? COVER.end() : 0;
    }

    /** Fills {@code features} and gives their number. */
    int forTricks(long hand, int seat, Auction before, int[] features) {
        int count = 0;
        for (int suit = 0; suit < Bits.SUITS; suit++) {
            boolean trumps = suit == Bits.TRUMP_SUIT;
            long holding = hand & Bits.suit(suit);
            int length = Bits.count(holding);
            int lowestHonour = Bits.highest(pack & Bits.suit(suit)) - HONOURS + 1;
            int honours = (int) (holding >>> lowestHonour);
            features[count++] = table + TOP_CARDS.cell(flag(trumps), length, honours);
            if (!trumps) {
                features[count++] = table + RUFFS.cell(Bits.count(hand & Bits.TRUMPS), length);
            }
        }
        features[count++] = table + crowding(seat, before);
        return count;
    }

    /** Fills {@code features} and gives their number. */
    int forNil(long hand, int seat, Auction before, int[] features) {
        int count = 0;
        for (int suit = 0; suit < Bits.SUITS; suit++) {
            boolean trumps = suit == Bits.TRUMP_SUIT;
            long holding = hand & Bits.suit(suit);
            features[count++] = table + NIL_LENGTH.cell(flag(trumps), Bits.count(holding));
            // A plain suit is as safe as its lowest cards, and trumps as unsafe as the highest.
            for (int i = 0; i < CARDS_THAT_DECIDE_NIL && holding != 0; i++) {
                int card = trumps ? Bits.highest(holding) : Bits.lowest(holding);
                holding &= ~Bits.of(card);
                features[count++] = table
                        + NIL_CARDS.cell(flag(trumps), i, Bits.count(holding), Bits.rankOf(card));
            }
        }
        int partner = Seats.partnerOf(seat);
        features[count++] =
                table + COVER.cell(before.hasBid(partner) ? 1 + before.bid(partner) : 0, 0);
        return count;
    }

    private static int crowding(int seat, Auction before) {
        int excess = 0;
        int nil = 0;
        for (int other = 0; other < Seats.COUNT; other++) {
            excess += before.hasBid(other) ? before.bid(other) - USUAL_BID : 0;
            if (before.isNil(other)) {
                nil = other == Seats.partnerOf(seat) ? 1 : 2;
            }
        }
        return CROWDING.cell(excess + MOST_EXCESS, nil);
    }
}
