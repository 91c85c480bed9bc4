package parlor.games.euchre.bots.expert;

/**
 * The rollout policy: an imagined player, who sees only their own hand and goes by weighted
 * {@link Feature}s. The expert uses it both to play out sampled deals and to judge what real
 * players' moves say about their hands. Each answer is in the same {@link MoveScores}, so it lasts
 * only until the next question.
 */
final class Policy {
    private static final int MAKER = 0;
    private static final int MAKERS_PARTNER = 1;
    private static final int DEFENDER = 2;
    private static final int LONER = 3;
    private static final int AGAINST_A_LONER = 4;

    private final HandSetup setup;
    private final MoveScores scores;
    private final BidFeatures bidFeatures;

    Policy(HandSetup setup, MoveScores scores) {
        this.setup = setup;
        this.scores = scores;
        bidFeatures = new BidFeatures(setup, scores);
    }

    /** The options are {@linkplain Bid#bit bids}. */
    MoveScores bids(int turn, long dealt) {
        boolean wouldPickUp = HandSetup.isFirstRound(turn) && setup.seatAt(turn) == setup.dealer();
        bidFeatures.weigh(
                turn, wouldPickUp ? (dealt | setup.upcard()) ^ discard(dealt, false) : dealt);
        return scores;
    }

    Bid bid(int turn, long dealt) {
        Bid bid = Bid.of(bids(turn, dealt).best());
        boolean mayTakePartner = (scores.options() & bid.withPartner().bit()) != 0;
        return mayTakePartner && !setup.aloneCanGain(setup.seatAt(turn)) ? bid.withPartner() : bid;
    }

    /** The options are the dealer's six cards, with bowers moved. */
    MoveScores discards(long dealt, boolean defending) {
        int trump = setup.turnedSuit();
        DiscardFeatures.weigh(
                Bits.withBowers(dealt | setup.upcard(), trump), trump, defending, scores);
        return scores;
    }

    /** As printed. */
    long discard(long dealt, boolean defending) {
        return Bits.asPrinted(discards(dealt, defending).best(), setup.turnedSuit());
    }

    /** The options are to pass, which keeps the partner in, and to bid the loner's suit alone. */
    MoveScores defences(long hand, int trump) {
        bidFeatures.weighDefence(hand, trump);
        return scores;
    }

    boolean defendsAlone(int seat, long hand, int trump) {
        return setup.aloneCanGain(seat) && defences(hand, trump).best() != Bid.PASS.bit();
    }

    /** The options are the legal cards of the seat on turn. */
    MoveScores cards(Position position) {
        scores.begin(position.legal(), roleOf(position.turn(), position.contract()));
        if (position.isLeading()) {
            LeadFeatures.weigh(position, scores);
        } else {
            FollowFeatures.weigh(position, scores);
        }
        return scores;
    }

    long card(Position position) {
        long legal = position.legal();
        return Bits.count(legal) == 1 ? legal : cards(position).best();
    }

    /** Which column of weights a seat plays its cards by. */
    private static int roleOf(int seat, Contract contract) {
        if (contract.alone()) {
            return seat == contract.maker() ? LONER : AGAINST_A_LONER;
        }
        if (contract.isMakers(seat)) {
            return seat == contract.maker() ? MAKER : MAKERS_PARTNER;
        }
        return DEFENDER;
    }
}
