package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreRules;
import parlor.games.tricks.Seats;

/**
 * The play of one imagined deal, changed in place. Its cards are {@linkplain Bits#withBowers with
 * bowers moved}. Beside the hands it keeps what the whole table has learnt about them.
 */
final class Position {
    private final Contract contract;
    private final long[] hands;

    /** By seat, the cards that everyone knows it does not hold. */
    private final long[] lacks;

    private long unplayed;
    private int turn;
    private int makersTricks;
    private int defendersTricks;

    private long trick;
    private long led;
    private long winning;
    private int winner;

    /** Before the first lead, from hands as printed and after any discard. */
    Position(HandSetup setup, Contract contract, long[] held) {
        this.contract = contract;
        int trump = contract.trump();
        long upcard = Bits.withBowers(setup.upcard(), trump);
        hands = new long[Seats.COUNT];
        lacks = new long[Seats.COUNT];
        for (int seat = 0; seat < Seats.COUNT; seat++) {
            if (contract.sitsOut(seat)) {
                lacks[seat] = Bits.ALL;
            } else {
                hands[seat] = Bits.withBowers(held[seat], trump);
                boolean pickedUp = seat == setup.dealer() && trump == setup.turnedSuit();
                lacks[seat] = pickedUp ? Bits.NONE : upcard;
            }
        }
        unplayed = Bits.withBowers(setup.deck(), trump);
        boolean lonersLeft = contract.alone() && setup.rules().lonersLeftLeads();
        turn = contract.playerAfter(lonersLeft ? contract.maker() : setup.dealer());
    }

    private Position(Position other) {
        contract = other.contract;
        hands = other.hands.clone();
        lacks = other.lacks.clone();
        unplayed = other.unplayed;
        turn = other.turn;
        makersTricks = other.makersTricks;
        defendersTricks = other.defendersTricks;
        trick = other.trick;
        led = other.led;
        winning = other.winning;
        winner = other.winner;
    }

    /** A copy in which the seat on turn has played this card. */
    Position after(long card) {
        var next = new Position(this);
        next.play(card);
        return next;
    }

    void play(long card) {
        if (trick == Bits.NONE) {
            led = Bits.lane(Bits.suitOf(card));
        } else if ((card & led) == Bits.NONE) {
            lacks[turn] |= led;
        }
        if (trick == Bits.NONE || (card & overtakers()) != Bits.NONE) {
            winning = card;
            winner = turn;
        }
        hands[turn] ^= card;
        unplayed ^= card;
        trick |= card;
        if (yetToPlay() == 0) {
            gatherTrick();
        } else {
            turn = contract.playerAfter(turn);
        }
    }

    private void gatherTrick() {
        if (contract.isMakers(winner)) {
            makersTricks++;
        } else {
            defendersTricks++;
        }
        turn = winner;
        trick = Bits.NONE;
        led = Bits.NONE;
    }

    Contract contract() {
        return contract;
    }

    long trumps() {
        return Bits.lane(contract.trump());
    }

    int turn() {
        return turn;
    }

    long hand(int seat) {
        return hands[seat];
    }

    long legal() {
        return Bits.playable(hands[turn], led);
    }

    /** The cards that another seat may hold, for all that the seat on turn can tell. */
    long mayHold(int seat) {
        return unplayed & ~lacks[seat] & ~hands[turn];
    }

    long opponentsMayHold() {
        return mayHold(Seats.leftOf(turn)) | mayHold(Seats.rightOf(turn));
    }

    boolean isLeading() {
        return trick == Bits.NONE;
    }

    /** The cards of the unfinished trick. */
    long trick() {
        return trick;
    }

    /** The lane of the suit that was led. */
    long led() {
        return led;
    }

    /** The best card of the unfinished trick. */
    long winning() {
        return winning;
    }

    /** Who is winning the unfinished trick or, between tricks, who won the last. */
    int winner() {
        return winner;
    }

    long overtakers() {
        return Bits.beating(winning, trumps());
    }

    /** How many seats have still to play to this trick, counting the one on turn. */
    int yetToPlay() {
        return contract.players() - Bits.count(trick);
    }

    /** Taken so far by this seat's side. */
    int tricksOf(int seat) {
        return contract.isMakers(seat) ? makersTricks : defendersTricks;
    }

    boolean isOver() {
        return makersTricks + defendersTricks == EuchreRules.TRICKS;
    }

    Result result() {
        return contract.result(makersTricks);
    }
}
