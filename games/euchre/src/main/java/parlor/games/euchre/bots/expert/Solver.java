package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreRules;
import parlor.games.tricks.Seats;

import java.util.Arrays;

/**
 * Solves a position exactly, as if all hands were face up. It is alpha-beta with a null window:
 * each search asks only whether the makers can take so many tricks. Not for sharing by threads.
 */
final class Solver {
    private static final int TABLE_BITS = 9;
    private static final long HASH_MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;

    /** A key is the cards in play, with these two figures in the first lane's spare bits. */
    private static final int LEADER_SHIFT = 10;

    private static final int NEEDED_SHIFT = 12;

    // The transposition table: answers already found at the start of a trick.
    private final long[] keys = new long[1 << TABLE_BITS];
    private final boolean[] answers = new boolean[1 << TABLE_BITS];

    private final long[] hands = new long[Seats.COUNT];
    private final Contract contract;
    private final long trumps;
    private long nodes;

    Solver(Contract contract) {
        this.contract = contract;
        trumps = Bits.lane(contract.trump());
    }

    /** Keys do not say who holds each card, so call this before moving to another deal. */
    void forgetDeal() {
        Arrays.fill(keys, 0);
    }

    /** How many positions it has looked at in all. */
    long nodes() {
        return nodes;
    }

    /** The score under best play. Its tricks are the fewest that give the scorers that score. */
    Result solve(Position position) {
        if (!makersCanTake(position, EuchreRules.TRICKS_TO_MAKE)) {
            return contract.result(EuchreRules.TRICKS_TO_MAKE - 1);
        }
        boolean march = makersCanTake(position, EuchreRules.TRICKS);
        return contract.result(march ? EuchreRules.TRICKS : EuchreRules.TRICKS_TO_MAKE);
    }

    /** Whether the makers can end the hand with at least this many tricks. */
    boolean makersCanTake(Position position, int tricks) {
        Arrays.setAll(hands, position::hand);
        int needed = tricks - position.tricksOf(contract.maker());
        if (position.isLeading()) {
            return fromLead(position.turn(), needed);
        }
        return fromTurn(
                position.turn(),
                position.trick(),
                position.led(),
                position.winning(),
                position.winner(),
                needed);
    }

    private boolean fromLead(int leader, int needed) {
        int tricksLeft = Bits.count(hands[leader]);
        if (needed <= 0 || needed > tricksLeft) {
            return needed <= 0;
        }
        long inPlay = held();
        for (int seat = 0; seat < Seats.COUNT; seat++) {
            // A trump above all those of the other seats is sure of a trick.
            int sure = Bits.count(hands[seat] & trumps & ~Bits.below(inPlay ^ hands[seat]));
            if (contract.isMakers(seat) ? sure >= needed : tricksLeft - sure < needed) {
                return contract.isMakers(seat);
            }
        }
        long key = inPlay | (long) leader << LEADER_SHIFT | (long) needed << NEEDED_SHIFT;
        int slot = (int) ((key * HASH_MULTIPLIER) >>> (Long.SIZE - TABLE_BITS));
        if (keys[slot] != key) {
            answers[slot] = fromTurn(leader, Bits.NONE, Bits.NONE, Bits.NONE, leader, needed);
            keys[slot] = key;
        }
        return answers[slot];
    }

    private boolean fromTurn(int seat, long trick, long led, long winning, int winner, int needed) {
        nodes++;
        boolean isMaker = contract.isMakers(seat);
        boolean leading = trick == Bits.NONE;
        boolean last = Bits.count(trick) + 1 == contract.players();
        long overtakers = leading ? Bits.ALL : Bits.beating(winning, trumps);
        long promising = isMaker == contract.isMakers(winner) ? ~overtakers : overtakers;
        long inPlay = held() | winning;
        long legal = Bits.playable(hands[seat], led);
        for (long untried = legal; untried != Bits.NONE; ) {
            long card = leading ? nextLead(untried) : Bits.lowest(preferring(untried, promising));
            untried ^= card;
            if ((Bits.lowest(inPlay & Bits.above(card)) & legal) != Bits.NONE) {
                continue; // It touches a higher card of the same hand, which does as well.
            }
            boolean takes = (card & overtakers) != Bits.NONE;
            int ahead = takes ? seat : winner;
            hands[seat] ^= card;
            boolean made = last
                    ? fromLead(ahead, contract.isMakers(ahead) ? needed - 1 : needed)
                    : fromTurn(
                            contract.playerAfter(seat),
                            trick | card,
                            leading ? Bits.lane(Bits.suitOf(card)) : led,
                            takes ? card : winning,
                            ahead,
                            needed);
            hands[seat] ^= card;
            if (made == isMaker) {
                return made;
            }
        }
        return !isMaker;
    }

    /** Cards that nobody can beat in their suit settle the question soonest. */
    private long nextLead(long untried) {
        long masters = preferring(untried, Bits.tops(held()));
        return Bits.highest(preferring(masters, trumps));
    }

    private static long preferring(long cards, long preferred) {
        return (cards & preferred) == Bits.NONE ? cards : cards & preferred;
    }

    private long held() {
        return hands[0] | hands[1] | hands[2] | hands[3];
    }
}
