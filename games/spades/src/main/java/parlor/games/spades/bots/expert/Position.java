package parlor.games.spades.bots.expert;

import parlor.games.tricks.Seats;

/** The card play of one deal, with all four hands known. It changes in place, for speed. */
final class Position {
    private final long pack;
    private final long[] hands;

    /** A {@link #voidFlag} for each suit that a seat has shown it is out of. */
    private int voids;

    private long played;
    private int tally = Tally.EMPTY;
    private int turn;
    private int cardsInTrick;
    private int suitLed;
    private int winningCard;
    private int winningSeat;

    /** Before the first lead. */
    Position(long pack, long[] hands, int leader) {
        this.pack = pack;
        this.hands = hands.clone();
        turn = leader;
    }

    Position copy() {
        return withHands(hands);
    }

    /** The same play so far, as if these hands had been dealt. */
    Position withHands(long[] dealt) {
        var copy = new Position(pack, dealt, turn);
        for (int seat = 0; seat < Seats.COUNT; seat++) {
            copy.hands[seat] &= ~played;
        }
        copy.voids = voids;
        copy.played = played;
        copy.tally = tally;
        copy.cardsInTrick = cardsInTrick;
        copy.suitLed = suitLed;
        copy.winningCard = winningCard;
        copy.winningSeat = winningSeat;
        return copy;
    }

    long legal() {
        long hand = hands[turn];
        long expected = hand & (isLeading() ? leadable() : Bits.suit(suitLed));
        return expected == 0 ? hand : expected;
    }

    /** The legal cards, less any that is as good as a lower one, like a king beside its queen. */
    long distinctLegal() {
        return Bits.lowestOfEachRun(legal(), isLeading() ? played : played & ~Bits.of(winningCard));
    }

    /** The one of the {@link #distinctLegal} cards that stands for this legal card. */
    int representative(int card) {
        return Bits.highest(distinctLegal() & (Bits.below(card) | Bits.of(card)));
    }

    /** Plays a card for the seat on turn. */
    void play(int card) {
        noteVoids(card);
        if (isLeading()) {
            suitLed = Bits.suitOf(card);
        }
        if (isLeading() || Bits.contains(Bits.beating(winningCard), card)) {
            winningCard = card;
            winningSeat = turn;
        }
        hands[turn] &= ~Bits.of(card);
        played |= Bits.of(card);
        if (++cardsInTrick < Seats.COUNT) {
            turn = Seats.leftOf(turn);
        } else {
            cardsInTrick = 0;
            tally = Tally.plusTrick(tally, winningSeat);
            turn = winningSeat;
        }
    }

    int turn() {
        return turn;
    }

    /** The cards of the seat on turn. */
    long hand() {
        return hands[turn];
    }

    /** The cards that the seat on turn cannot place. */
    long unseen() {
        return pack & ~played & ~hand();
    }

    /** Counting the one in progress. */
    int tricksLeft() {
        return Bits.count(hand());
    }

    int tally() {
        return tally;
    }

    boolean isLeading() {
        return cardsInTrick == 0;
    }

    int cardsInTrick() {
        return cardsInTrick;
    }

    int suitLed() {
        return suitLed;
    }

    int winningCard() {
        return winningCard;
    }

    int winningSeat() {
        return winningSeat;
    }

    boolean hasShownOut(int seat, int suit) {
        return (voids & voidFlag(seat, suit)) != 0;
    }

    private long leadable() {
        boolean spadesBroken = (played & Bits.TRUMPS) != 0;
        return spadesBroken ? pack : ~Bits.TRUMPS;
    }

    private void noteVoids(int card) {
        if (!isLeading()) {
            voids |= Bits.suitOf(card) == suitLed ? 0 : voidFlag(turn, suitLed);
        } else if (!Bits.contains(leadable(), card)) {
            for (int suit = 0; suit < Bits.TRUMP_SUIT; suit++) {
                voids |= voidFlag(turn, suit);
            }
        }
    }

    private static int voidFlag(int seat, int suit) {
        return 1 << (seat * Bits.SUITS + suit);
    }
}
