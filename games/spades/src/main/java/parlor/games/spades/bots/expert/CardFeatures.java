package parlor.games.spades.bots.expert;

import static parlor.games.spades.bots.expert.Grid.flag;

import parlor.games.tricks.Seats;

/**
 * Describes a card that a seat might play, from that seat's own hand and public facts alone.
 *
 * <p>A feature is a cell in a table of learned {@link Weights}. The row is the kind of play: the
 * seat's {@link Aim}, its place in the trick, and what the card does there. Along each row lie
 * {@link #PER_CARD} {@link Grid}s, and a card has one cell in each. Any change here needs the
 * weights trained again.
 */
final class CardFeatures {
    static final int PER_CARD = 7;

    /** Leading; second; third or fourth, each with the partner winning or not. */
    private static final int PLACES = 6;

    private static final int EFFECTS = Effect.values().length;

    /** Unseen cards above it and below it; whether it is the cheapest or dearest of its kind. */
    private static final Grid HEIGHT = Grid.of(5, 5, 2, 2);

    /** My cards in its suit; those below it; unseen cards above my best. */
    private static final Grid HOLDING = HEIGHT.then(5, 4, 3);

    /** The {@link #dangers} of the trick; unseen cards above it. */
    private static final Grid DANGER = HOLDING.then(27, 3);

    /** Unseen cards of the suit led; those above it; the {@link #threats} to the winning card. */
    private static final Grid SAFETY = DANGER.then(6, 3, 4);

    /** My trumps; unseen trumps; my cards in its suit. */
    private static final Grid TRUMPS = SAFETY.then(5, 4, 4);

    /** Tricks that nobody needs; whether bags matter; our need beyond my trumps; cheapest. */
    private static final Grid SLACK = TRUMPS.then(6, 2, 4, 2);

    /** Tricks that we need; that they need; tricks left; whether it tops its suit. */
    private static final Grid NEEDS = SLACK.then(4, 4, 3, 2);

    static final int COUNT = Aim.values().length * PLACES * EFFECTS * NEEDS.end();

    /** What a card does to the trick. */
    private enum Effect {
        FOLLOWS_UNDER,
        FOLLOWS_OVER,
        TRUMP_UNDER,
        TRUMP_OVER,
        DISCARDS,
        RUFFS_UNDER,
        RUFFS
    }

    private final Position position;
    private final long hand;
    private final long unseen;
    private final long winners;
    private final boolean nilIsWinning;
    private final int firstRow;

    // The cells for a last count of 0, since only that count differs from card to card.
    private final int trumpsCell;
    private final int slackCell;
    private final int needsCell;

    /** For the seat on turn. */
    @SuppressWarnings("EnumOrdinal") // Rows are in the order of the constants.
    CardFeatures(Position position, Auction auction, boolean mindsBags) {
        this.position = position;
        hand = position.hand();
        unseen = position.unseen();
        winners = position.isLeading() ? hand : Bits.beating(position.winningCard());
        nilIsWinning = auction.hasLiveNil(position.winningSeat(), position.tally());
        Aim aim = Aim.of(position, auction, mindsBags);
        firstRow = (aim.ordinal() * PLACES + place(position, auction)) * EFFECTS;

        int team = Seats.teamOf(position.turn());
        int left = position.tricksLeft();
        int weNeed = Math.max(0, auction.shortfall(team, position.tally()));
        int theyNeed = Math.max(0, auction.shortfall(Seats.otherTeam(team), position.tally()));
        int spare = left - weNeed - theyNeed;
        trumpsCell = TRUMPS.cell(Bits.count(hand & Bits.TRUMPS), inThrees(unseen & Bits.TRUMPS));
        slackCell = SLACK.cell(spare + 1, flag(mindsBags), weNeed - likelyTrumpTricks() + 1);
        needsCell = NEEDS.cell(weNeed, theyNeed > left ? 0 : theyNeed, (left - 2) / 3);
    }

    /** Writes a card's {@link #PER_CARD} features, starting at {@code features[at]}. */
    @SuppressWarnings("EnumOrdinal")
    void describe(int card, int[] features, int at) {
        int suit = Bits.suitOf(card);
        int suitLed = position.isLeading() ? suit : position.suitLed();
        long holding = hand & Bits.suit(suit);
        int others = Bits.count(holding) - 1;
        int guards = Bits.count(holding & Bits.below(card));
        int above = unseenAbove(card);

        // Its kind are my cards of this suit that would likewise win the trick, or lose it.
        long kind = holding & (Bits.contains(winners, card) ? winners : ~winners);
        int cheapest = flag(Bits.lowest(kind) == card);
        int dearest = flag(unseenAbove(Bits.highest(kind)) == above);

        int row = (firstRow + effect(card, suitLed).ordinal()) * NEEDS.end();
        features[at] =
                row + HEIGHT.cell(above, inTwos(unseen & Bits.below(card)), cheapest, dearest);
        features[at + 1] = row + HOLDING.cell(others, guards, unseenAbove(Bits.highest(holding)));
        features[at + 2] = row + DANGER.cell(dangers(suitLed), above);
        features[at + 3] = row
                + SAFETY.cell(
                        inTwos(unseen & Bits.suit(suitLed)),
                        above,
                        position.isLeading() ? others : threats());
        features[at + 4] = row + trumpsCell + Math.min(others, TRUMPS.thirdAxis() - 1);
        features[at + 5] = row + slackCell + cheapest;
        features[at + 6] = row + needsCell + flag(above == 0);
    }

    private Effect effect(int card, int suitLed) {
        boolean wins = Bits.contains(winners, card);
        if (suitLed == Bits.TRUMP_SUIT && Bits.isTrump(card)) {
            return wins ? Effect.TRUMP_OVER : Effect.TRUMP_UNDER;
        }
        if (Bits.isTrump(card)) {
            return wins ? Effect.RUFFS : Effect.RUFFS_UNDER;
        }
        if (Bits.suitOf(card) == suitLed) {
            return wins ? Effect.FOLLOWS_OVER : Effect.FOLLOWS_UNDER;
        }
        return Effect.DISCARDS;
    }

    /** Roughly how many unseen cards of the suit led would top the one now winning. */
    private int threats() {
        int winning = position.winningCard();
        boolean ruffed = Bits.suitOf(winning) != position.suitLed();
        return ruffed ? 0 : inThrees(unseen & Bits.above(winning));
    }

    /**
     * A digit for each seat still to play: it may follow suit, may ruff, or can do neither. After
     * the lead there is room for another: whether a nil bidder holds the trick.
     */
    private int dangers(int suit) {
        int digits = 0;
        int seat = position.turn();
        for (int i = position.cardsInTrick() + 1; i < Seats.COUNT; i++) {
            seat = Seats.leftOf(seat);
            int digit = mayHold(seat, suit) ? 0 : mayHold(seat, Bits.TRUMP_SUIT) ? 1 : 2;
            digits = digits * 3 + digit;
        }
        return position.isLeading() ? digits : digits * 2 + flag(nilIsWinning);
    }

    private boolean mayHold(int seat, int suit) {
        return !position.hasShownOut(seat, suit) && (unseen & Bits.suit(suit)) != 0;
    }

    /** My trumps, less one for each higher trump out that they might fall to. */
    private int likelyTrumpTricks() {
        int tricks = 0;
        int beaten = 0;
        for (long rest = hand & Bits.TRUMPS; rest != 0; rest &= ~Bits.of(Bits.highest(rest))) {
            if (unseenAbove(Bits.highest(rest)) > beaten) {
                beaten++;
            } else {
                tricks++;
            }
        }
        return tricks;
    }

    private int unseenAbove(int card) {
        return Bits.count(unseen & Bits.above(card));
    }

    /** One of the {@link #PLACES}. A partner whose tricks are no use does not count as winning. */
    private static int place(Position position, Auction auction) {
        int before = position.cardsInTrick();
        if (before < 2) {
            return before;
        }
        int partner = Seats.partnerOf(position.turn());
        boolean spentNil =
                !auction.tricksCount(partner) && !auction.hasLiveNil(partner, position.tally());
        return 2 * (before - 1) + flag(position.winningSeat() == partner && !spentNil);
    }

    /** A coarser count, rounded up so that 0 still means none. */
    private static int inTwos(long cards) {
        return (Bits.count(cards) + 1) / 2;
    }

    private static int inThrees(long cards) {
        return (Bits.count(cards) + 2) / 3;
    }
}
