package parlor.games.tricks.policy;

import parlor.games.tricks.Seats;
import parlor.games.tricks.search.Bits;
import parlor.protocol.Move;

/**
 * A whole hand with every card known, bidding included, made for speed. It changes in place. This
 * class has the play of tricks, and a game adds its bidding, its features and its scoring.
 *
 * <p>A move is a number below 64, so a set of moves is a {@code long}. A card is the move that
 * plays it, laid out as in {@link Bits} with any trumps as the last suit.
 *
 * @param <P> the implementing type
 */
public abstract class Position<P extends Position<P>> {

    /** The turn once the hand is over. */
    public static final int OVER = -1;

    public static final int TRUMP_SUIT = Bits.SUITS - 1;

    /** Each suit's top bit is left out, so that no run reaches into the next suit. */
    private static final long RANKS = 0x7FFF_7FFF_7FFF_7FFFL;

    private static final int SEAT_WIDTH = 5;
    private static final int WINNER_WIDTH = 3;

    protected final int seats;
    protected final long[] hands;

    /** The cards that are still to be played, or may be for all that the table knows. */
    protected long live;

    protected long trumps;
    protected int turn;
    protected boolean bidding = true;
    protected int tricksLeft;

    // These describe the trick in play.
    protected long trick;
    protected int suitLed;
    protected int winningCard;
    protected int winningSeat;

    /** A bit for each seat that sits the hand out. */
    protected int absent;

    private int voids;
    private int tricksWon;

    /** The winner of each trick, by how many tricks were left after it. */
    private long winners;

    /** Takes the hands as dealt, which it then owns. */
    protected Position(long deck, long[] hands, int tricks, int firstSeat) {
        seats = hands.length;
        this.hands = hands;
        live = deck;
        tricksLeft = tricks;
        turn = firstSeat;
    }

    protected Position(Position<P> other) {
        seats = other.seats;
        hands = other.hands.clone();
        live = other.live;
        trumps = other.trumps;
        turn = other.turn;
        bidding = other.bidding;
        tricksLeft = other.tricksLeft;
        trick = other.trick;
        suitLed = other.suitLed;
        winningCard = other.winningCard;
        winningSeat = other.winningSeat;
        absent = other.absent;
        voids = other.voids;
        tricksWon = other.tricksWon;
        winners = other.winners;
    }

    public abstract P copy();

    /** The numbers of a move by the seat on turn: one, or several that are made one by one. */
    public abstract long numbers(Move move);

    /** The moves that the rules allow. */
    public abstract long legal();

    /** Makes a move for the seat on turn, without judging it. */
    public abstract void play(int move);

    /** Adds what the seat on turn knows of its situation. It must not look at another hand. */
    public abstract void describe(Features features);

    /** Adds what it knows of one of its {@link #options}. */
    public abstract void describe(int move, Features features);

    /** The points that a score of 1 from the {@link Network} stands for in this situation. */
    public abstract double unit();

    /** What the finished hand is worth to a seat, in points. The policy is trained on it. */
    public abstract double value(int seat);

    /** The legal moves that an imagined player considers, with one card for each run of equals. */
    public long options() {
        return distinct(legal());
    }

    /** Whether people often depart from the policy here, so that their cards say little. */
    public boolean isHardToRead() {
        return false;
    }

    /**
     * Whether many people play this game's cards by well-known rules, which {@link #byRuleOfThumb}
     * gives.
     */
    public boolean hasRulesOfThumb() {
        return false;
    }

    /** Those of the cards among the {@link #options} that such rules suggest. */
    public long byRuleOfThumb() {
        return 0;
    }

    /** How far a bid goes out on a limb, from about 0 for a usual one. */
    public int boldness(int move) {
        return 0;
    }

    /** The legal moves that are bound to do as well as this one, like a king beside its queen. */
    public long equalsOf(int move) {
        if (bidding) {
            return Bits.of(move);
        }
        long starts = options();
        long from = Long.highestOneBit(starts & (Bits.below(move) | Bits.of(move)));
        long until = Long.lowestOneBit(starts & (-2L << move));
        return (legal() & (until - from)) | Bits.of(move);
    }

    public final int turn() {
        return turn;
    }

    public final int seats() {
        return seats;
    }

    /** Whether the first lead has yet to be asked for. */
    public final boolean isBidding() {
        return bidding;
    }

    public final boolean isLeading() {
        return trick == 0;
    }

    /** 0 when leading, 1 when able to follow suit, and 2 when not. */
    public final int role() {
        return isLeading() ? 0 : (hands[turn] & Bits.suit(suitLed)) != 0 ? 1 : 2;
    }

    public final int cardsInTrick() {
        return Bits.count(trick);
    }

    /** Not when leading. */
    public final int winningCard() {
        return winningCard;
    }

    /** Not when leading. */
    public final int winningSeat() {
        return winningSeat;
    }

    /** Counting the one in play. */
    public final int tricksLeft() {
        return tricksLeft;
    }

    public final int tricksWonBy(int seat) {
        return (tricksWon >>> (seat * SEAT_WIDTH)) & ((1 << SEAT_WIDTH) - 1);
    }

    /** Once it is finished, who took the trick that was in play at an earlier position. */
    public final int winnerOfTrickAt(P earlier) {
        return (int) (winners >>> ((earlier.tricksLeft() - 1) * WINNER_WIDTH))
                & ((1 << WINNER_WIDTH) - 1);
    }

    public final long hand(int seat) {
        return hands[seat];
    }

    /** Every card of the suits that a seat has shown it is out of. */
    public final long shownOutOf(int seat) {
        long cards = 0;
        for (int suit = 0; suit < Bits.SUITS; suit++) {
            cards |= isOutOf(seat, suit) ? Bits.suit(suit) : 0;
        }
        return cards;
    }

    /** Whether a card would take the lead as the best left in its suit, with a partner to come. */
    public final boolean showsAWinner(int card) {
        boolean takesTheLead = isLeading()
                || (Bits.count(trick) == 1 && Bits.contains(Bits.above(winningCard), card));
        return takesTheLead && unseenAbove(card) == 0;
    }

    /** The cards that the seat on turn cannot place. */
    public long unseen() {
        return live & ~hands[turn];
    }

    /** The cards of the suit led, or any if there are none. */
    protected final long following() {
        return within(hands[turn], Bits.suit(suitLed));
    }

    /** Those of the cards that are wanted, or all if none is. */
    protected static long within(long cards, long wanted) {
        return (cards & wanted) == 0 ? cards : cards & wanted;
    }

    protected final long distinct(long cards) {
        return Bits.lowestOfEachRun(
                cards, ~live & RANKS & (isLeading() ? -1 : ~Bits.of(winningCard)));
    }

    /** Gives the cards of the trick if this one finishes it, and otherwise none. */
    protected final long playCard(int card) {
        if (isLeading()) {
            suitLed = Bits.suitOf(card);
        } else if (Bits.suitOf(card) != suitLed) {
            showOut(turn, suitLed);
        }
        if (Bits.contains(overtakers(), card)) {
            winningCard = card;
            winningSeat = turn;
        }
        hands[turn] &= ~Bits.of(card);
        live &= ~Bits.of(card);
        trick |= Bits.of(card);
        if (Bits.count(trick) < seats - Integer.bitCount(absent)) {
            turn = playerAfter(turn);
            return 0;
        }
        long taken = trick;
        trick = 0;
        tricksLeft--;
        tricksWon += 1 << (winningSeat * SEAT_WIDTH);
        winners |= (long) winningSeat << (tricksLeft * WINNER_WIDTH);
        turn = tricksLeft == 0 ? OVER : winningSeat;
        return taken;
    }

    /** Every card that would be winning the trick if it were played now. */
    public final long overtakers() {
        if (isLeading()) {
            return -1;
        }
        return Bits.above(winningCard) | (Bits.contains(trumps, winningCard) ? 0 : trumps);
    }

    protected final int playerAfter(int seat) {
        int next = seat + 1 == seats ? 0 : seat + 1;
        return (absent & (1 << next)) == 0 ? next : playerAfter(next);
    }

    protected final void showOut(int seat, int suit) {
        voids |= 1 << (suit * Seats.MOST + seat);
    }

    public final boolean isOutOf(int seat, int suit) {
        return (voids & (1 << (suit * Seats.MOST + seat))) != 0;
    }

    /**
     * Three bits for who is known to be out of a suit: the seat on the left, any in between, and
     * the seat on the right.
     */
    public final int othersOutOf(int suit) {
        int everyone = (1 << seats) - 1;
        int out = (unseen() & Bits.suit(suit)) == 0
                ? everyone
                : ((voids >>> (suit * Seats.MOST)) | absent) & everyone;
        int fromLeft = ((out | (out << seats)) >>> (turn + 1)) & (everyone >>> 1);
        int between = fromLeft & (everyone >>> 2) & ~1;
        return (fromLeft & 1) | (between == 0 ? 0 : 2) | ((fromLeft >>> (seats - 2)) << 2);
    }

    /** How many places a seat is to the left of the one on turn. */
    public final int placesTo(int seat) {
        return seat < turn ? seat + seats - turn : seat - turn;
    }

    public final int unseenAbove(int card) {
        return Bits.count(unseen() & Bits.above(card));
    }

    public final int unseenBelow(int card) {
        return Bits.count(unseen() & Bits.below(card));
    }

    /** One of 20 shapes: the unseen cards above the best of a holding, and above its second. */
    public final int topShape(long holding) {
        long rest = holding & ~Long.highestOneBit(holding);
        return Math.min(3, unseenAbove(Bits.highest(holding))) * 5
                + (rest == 0 ? 4 : Math.min(3, unseenAbove(Bits.highest(rest))));
    }

    /** One of 20 shapes: the unseen cards below the lowest of a holding, and below its second. */
    public final int bottomShape(long holding) {
        long rest = Bits.withoutLowest(holding);
        return Math.min(3, unseenBelow(Bits.lowest(holding))) * 5
                + (rest == 0 ? 4 : Math.min(3, (unseenBelow(Bits.lowest(rest)) + 1) / 2));
    }

    /** Adds what matters in any game about a trick that has been led to. */
    public final void describeTrick(Features features) {
        int toPlay = seats - Integer.bitCount(absent) - 1 - Bits.count(trick);
        int trumpsLed = Features.flag((trumps & Bits.suit(suitLed)) != 0);
        int ruffed = Features.flag(Bits.suitOf(winningCard) != suitLed);
        int laterVoids = othersOutOf(suitLed) & (toPlay == 0 ? 0 : toPlay == 1 ? 1 : 3);
        features.add(
                Math.min(toPlay, 2) * 3 + Math.min(2, placesTo(winningSeat) - 1),
                9,
                trumpsLed + 2 * ruffed,
                3,
                unseenAbove(winningCard),
                6);
        features.add(
                Math.min(toPlay, 2) * 4 + laterVoids,
                12,
                trumpsLed,
                2,
                Bits.count(unseen() & Bits.suit(suitLed)),
                10);
    }

    /**
     * Adds what matters about a card in any game.
     *
     * @param kind the game's own class of card, such as a trump, below {@code kinds}
     */
    public final void describeCard(int card, int kind, int kinds, Features features) {
        int suit = Bits.suitOf(card);
        long holding = hands[turn] & Bits.suit(suit);
        int wins = Features.flag(Bits.contains(overtakers(), card));
        int above = unseenAbove(card);
        // These are my cards of its suit that would likewise win the trick, or lose it.
        long alike = holding & (wins == 1 ? overtakers() : ~overtakers());
        int cheapest = Features.flag(Bits.lowest(alike) == card);
        int dearest = Features.flag(unseenAbove(Bits.highest(alike)) == above);
        int ends = 2 * cheapest + dearest;
        features.add(kind * 2 + wins, kinds * 2, above, 6, unseenBelow(card), 7);
        features.add(
                kind,
                kinds,
                Bits.count(holding) - 1,
                6,
                Bits.count(unseen() & Bits.suit(suit)),
                11);
        features.add(kind, kinds, topShape(holding), 20, ends, 4);
        features.add(kind, kinds, bottomShape(holding), 20, ends, 4);
        features.add(
                kind * 2 + wins,
                kinds * 2,
                ends,
                4,
                Bits.count(trick) * 2 + Features.flag(above == 0),
                10);
        features.add(kind, kinds, othersOutOf(suit), 8, above, 3);
    }
}
