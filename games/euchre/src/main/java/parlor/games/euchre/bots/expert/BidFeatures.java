package parlor.games.euchre.bots.expert;

import parlor.games.tricks.Seats;

/**
 * How much better than passing a player thinks each bid is, seeing only their own hand. The columns
 * are for ordering, ordering alone, calling, calling alone and defending alone.
 */
final class BidFeatures {
    private static final Feature ANY_HAND = new Feature(-70, -206, 3, -114, -141);
    private static final Feature RIGHT_BOWER = new Feature(17, 74, 33, 79, 90);
    private static final Feature LEFT_BOWER = new Feature(-15, 20, -7, 29, 66);
    private static final Feature BOTH_BOWERS = new Feature(2, 12, 20, 28, -38);
    private static final Feature TRUMP_ACE = new Feature(-2, 14, -12, 12, 28);
    private static final Feature TRUMP_KING = new Feature(1, 7, 9, 17, 5);
    private static final Feature TRUMP_QUEEN = new Feature(0, -1, 3, 2, 3);
    private static final Feature SECOND_TRUMP = new Feature(16, 1, 43, 44, 47);
    private static final Feature THIRD_TRUMP = new Feature(33, 77, 47, 91, 75);
    private static final Feature FURTHER_TRUMP = new Feature(46, 104, 32, 82, 30);
    private static final Feature SIDE_ACE = new Feature(22, 48, -9, 7, 21);
    private static final Feature SIDE_ACE_WITH_THREE_TRUMPS = new Feature(7, 29, 20, 42, 15);
    private static final Feature SIDE_KING = new Feature(-3, 28, 0, 34, 14);
    private static final Feature KING_UNDER_ACE = new Feature(3, -18, -1, -22, -15);
    private static final Feature VOID = new Feature(32, 41, 3, 14, 12);
    private static final Feature SUIT_WITHOUT_ACE = new Feature(23, 3, -14, -42, -5);
    private static final Feature OTHER_JACK = new Feature(-22, -18, -40, -37, 0);
    private static final Feature NEXT_SUIT_CARD = new Feature(-5, -7, 0, -1, -1);

    private static final Feature FIRST_SEAT = new Feature(-33, -71, -12, -44, 0);
    private static final Feature SECOND_SEAT = new Feature(-18, -36, 17, -13, 0);
    private static final Feature THIRD_SEAT = new Feature(-72, -76, -12, -38, 0);
    private static final Feature LONG_DECK = new Feature(0, 14, -7, 11, 2);
    private static final Feature LEADS_FIRST = new Feature(-33, 21, -11, 20, 0);
    private static final Feature UPCARD_TO_PARTNER = new Feature(1, -1, 0, 0, 0);
    private static final Feature UPCARD_TO_OPPONENTS = new Feature(-1, -2, 0, 0, 0);
    private static final Feature BOWER_TO_PARTNER = new Feature(0, -4, 0, 0, 0);
    private static final Feature BOWER_TO_OPPONENTS = new Feature(-9, -12, 0, 0, 0);
    private static final Feature NEXT_AGAINST_DEALER = new Feature(0, 0, 37, 39, 0);
    private static final Feature NEXT_WITH_DEALER = new Feature(0, 0, -27, -17, 0);
    private static final Feature LEFT_BOWER_BURIED = new Feature(0, 0, 2, 20, 0);
    private static final Feature DEALER_CAN_BE_STUCK = new Feature(0, 0, 1, -2, 0);
    private static final Feature PARTNER_CAN_BE_STUCK = new Feature(0, 0, 4, 0, 0);

    private static final int ORDERING = 0;
    private static final int CALLING = 2;
    private static final int DEFENDING = 4;

    private final HandSetup setup;
    private final MoveScores scores;

    // The bid that is being weighed.
    private long option;
    private int column;

    BidFeatures(HandSetup setup, MoveScores scores) {
        this.setup = setup;
        this.scores = scores;
    }

    /** A dealer who may order is judged on the five cards that they would keep. */
    void weigh(int turn, long hand) {
        long legal = setup.legalBids(turn);
        scores.begin(legal, 0);
        for (long rest = legal & ~Bid.PASS.bit(); rest != 0; rest = Bits.withoutLowest(rest)) {
            option = Bits.lowest(rest);
            Bid bid = Bid.of(option);
            column = (HandSetup.isFirstRound(turn) ? ORDERING : CALLING) + (bid.alone() ? 1 : 0);
            weighCards(hand, bid.trump());
            weighSeat(turn, bid);
        }
    }

    /** The choice is between passing and bidding the loner's suit alone. */
    void weighDefence(long hand, int trump) {
        option = new Bid(trump, true).bit();
        column = DEFENDING;
        scores.begin(option | Bid.PASS.bit(), 0);
        weighCards(hand, trump);
    }

    private void weighCards(long printed, int trump) {
        long hand = Bits.withBowers(printed, trump);
        long trumps = hand & Bits.lane(trump);
        long side = hand ^ trumps;
        long aces = side & Bits.ACES;
        int length = Bits.count(trumps);
        int sideSuits = Bits.count(Bits.bottoms(side));
        add(ANY_HAND, 1);
        addEach(RIGHT_BOWER, trumps & Bits.RIGHT_BOWER);
        addEach(LEFT_BOWER, trumps & Bits.LEFT_BOWER);
        addIf(Bits.count(trumps & Bits.BOWERS) == 2, BOTH_BOWERS);
        addEach(TRUMP_ACE, trumps & Bits.ACES);
        addEach(TRUMP_KING, trumps & Bits.KINGS);
        addEach(TRUMP_QUEEN, trumps & Bits.QUEENS);
        addIf(length >= 2, SECOND_TRUMP);
        addIf(length >= 3, THIRD_TRUMP);
        add(FURTHER_TRUMP, Math.max(0, length - 3));
        addEach(SIDE_ACE, aces);
        addEach(SIDE_ACE_WITH_THREE_TRUMPS, length >= 3 ? aces : Bits.NONE);
        addEach(SIDE_KING, side & Bits.KINGS);
        addEach(KING_UNDER_ACE, side & (aces >>> 1));
        add(VOID, length >= 2 ? Bits.SUITS - 1 - sideSuits : 0);
        add(SUIT_WITHOUT_ACE, sideSuits - Bits.count(aces));
        addEach(OTHER_JACK, side & Bits.JACKS);
        addEach(NEXT_SUIT_CARD, side & Bits.lane(Bits.nextSuit(trump)));
        addIf((setup.deck() & Bits.SEVENS) != Bits.NONE, LONG_DECK);
    }

    private void weighSeat(int turn, Bid bid) {
        int place = turn % Seats.COUNT;
        boolean dealersSide = place % 2 == 1;
        boolean dealing = place == Seats.COUNT - 1;
        boolean jackTurned = (setup.upcard() & Bits.JACKS) != Bits.NONE;
        addIf(place == 0, FIRST_SEAT);
        addIf(place == 1, SECOND_SEAT);
        addIf(place == 2, THIRD_SEAT);
        addIf(place == 0 && !(bid.alone() && setup.rules().lonersLeftLeads()), LEADS_FIRST);
        if (!HandSetup.isFirstRound(turn)) {
            boolean next = bid.trump() == Bits.nextSuit(setup.turnedSuit());
            addIf(next, dealersSide ? NEXT_WITH_DEALER : NEXT_AGAINST_DEALER);
            addIf(next && jackTurned, LEFT_BOWER_BURIED);
            addIf(
                    setup.rules().stickTheDealer(),
                    dealersSide ? PARTNER_CAN_BE_STUCK : DEALER_CAN_BE_STUCK);
        } else if (!dealing && jackTurned) {
            add(dealersSide ? BOWER_TO_PARTNER : BOWER_TO_OPPONENTS, 1);
        } else if (!dealing) {
            add(dealersSide ? UPCARD_TO_PARTNER : UPCARD_TO_OPPONENTS, Bits.height(setup.upcard()));
        }
    }

    private void addEach(Feature feature, long cards) {
        add(feature, Bits.count(cards));
    }

    private void addIf(boolean applies, Feature feature) {
        add(feature, applies ? 1 : 0);
    }

    private void add(Feature feature, int times) {
        scores.add(feature, column, option, times);
    }
}
