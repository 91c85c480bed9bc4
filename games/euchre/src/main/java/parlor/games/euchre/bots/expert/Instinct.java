package parlor.games.euchre.bots.expert;

/**
 * An imagined player, who sees only their own hand and goes by habit. The expert uses it both to
 * play out sampled deals and to judge what real players' moves say about their hands. Each answer
 * is on the same slate, so it lasts only until the next question.
 */
final class Instinct {
    private static final int MAKER = 0;
    private static final int MAKERS_PARTNER = 1;
    private static final int DEFENDER = 2;
    private static final int LONER = 3;
    private static final int AGAINST_A_LONER = 4;

    private final Setting setting;
    private final Appeal appeal;
    private final BidHabits bidHabits;

    Instinct(Setting setting, Appeal appeal) {
        this.setting = setting;
        this.appeal = appeal;
        bidHabits = new BidHabits(setting, appeal);
    }

    /** The options are {@linkplain Bid#bit bids}. */
    Appeal bids(int turn, long dealt) {
        boolean wouldPickUp =
                Setting.isFirstRound(turn) && setting.seatAt(turn) == setting.dealer();
        bidHabits.weigh(
                turn, wouldPickUp ? (dealt | setting.upcard()) ^ discard(dealt, false) : dealt);
        return appeal;
    }

    Bid bid(int turn, long dealt) {
        Bid bid = Bid.of(bids(turn, dealt).favourite());
        boolean mayTakePartner = (appeal.options() & bid.withPartner().bit()) != 0;
        return mayTakePartner && !setting.aloneCanGain(setting.seatAt(turn))
                ? bid.withPartner()
                : bid;
    }

    /** The options are the dealer's six cards, with bowers moved. */
    Appeal discards(long dealt, boolean defending) {
        int trump = setting.turnedSuit();
        DiscardHabits.weigh(
                Bits.withBowers(dealt | setting.upcard(), trump), trump, defending, appeal);
        return appeal;
    }

    /** As printed. */
    long discard(long dealt, boolean defending) {
        return Bits.asPrinted(discards(dealt, defending).favourite(), setting.turnedSuit());
    }

    /** The options are to pass, which keeps the partner in, and to bid the loner's suit alone. */
    Appeal defences(long hand, int trump) {
        bidHabits.weighDefence(hand, trump);
        return appeal;
    }

    boolean defendsAlone(int seat, long hand, int trump) {
        return setting.aloneCanGain(seat) && defences(hand, trump).favourite() != Bid.PASS.bit();
    }

    /** The options are the legal cards of the seat on turn. */
    Appeal cards(Position position) {
        appeal.begin(position.legal(), roleOf(position.turn(), position.contract()));
        if (position.isLeading()) {
            LeadHabits.weigh(position, appeal);
        } else {
            FollowHabits.weigh(position, appeal);
        }
        return appeal;
    }

    long card(Position position) {
        long legal = position.legal();
        return Bits.count(legal) == 1 ? legal : cards(position).favourite();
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
