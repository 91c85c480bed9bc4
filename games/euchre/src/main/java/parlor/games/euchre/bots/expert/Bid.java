package parlor.games.euchre.bots.expert;

import org.jspecify.annotations.Nullable;

import parlor.games.euchre.wire.EuchreMove.Call;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.games.euchre.wire.EuchreMove.Pass;
import parlor.games.tricks.Suits;
import parlor.protocol.Move;

/** A pass, or an offer to play in a suit: an order in the first round and a call in the second. */
record Bid(int trump, boolean alone) {
    static final Bid PASS = new Bid(Bits.SUITS, false);

    /** The bid that a {@link #bit} stands for. */
    static Bid of(long bit) {
        int index = Long.numberOfTrailingZeros(bit);
        return new Bid(index / 2, index % 2 == 1);
    }

    /** Null for a move that is not a bid. */
    static @Nullable Bid of(Move move, HandSetup setup) {
        if (move instanceof Order order) {
            return new Bid(setup.turnedSuit(), order.alone());
        }
        if (move instanceof Call call) {
            return new Bid(Suits.ALL.indexOf(call.suit()), call.alone());
        }
        return move instanceof Pass ? PASS : null;
    }

    /** Lets a set of bids be a {@code long}, as a set of cards is. */
    long bit() {
        return 1L << (2 * trump + (alone ? 1 : 0));
    }

    boolean isPass() {
        return trump == PASS.trump;
    }

    Bid withPartner() {
        return new Bid(trump, false);
    }

    Bid withoutPartner() {
        return new Bid(trump, true);
    }
}
