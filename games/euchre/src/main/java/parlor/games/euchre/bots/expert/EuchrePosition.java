package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.EuchreScoring;
import parlor.games.euchre.wire.EuchreMove.Call;
import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.games.euchre.wire.EuchreMove.Pass;
import parlor.games.euchre.wire.EuchreOutcome;
import parlor.games.euchre.wire.EuchrePhase;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Seats;
import parlor.games.tricks.policy.Features;
import parlor.games.tricks.policy.Position;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.Rank;
import parlor.protocol.Move;

/**
 * A hand of Euchre for the search. Cards are as printed until trump is made, and from then on as
 * {@link Trumps} ranks them.
 */
final class EuchrePosition extends Position<EuchrePosition> {

    static final int PASS = 0;
    static final int FARMER = 1;

    /** Making a suit trump is this move plus twice the suit, and one more for going alone. */
    private static final int FIRST_CALL = 2;

    private static final int DEFEND = 0;
    private static final int DEFEND_ALONE = 1;
    private static final int NOBODY = -1;
    private static final long CALLS = 0b01010101L << FIRST_CALL;
    private static final long NINES_AND_TENS =
            Bits.of(CardSet.ALL.where(card -> card.rank().compareTo(Rank.JACK) < 0));

    final Stakes stakes;
    final int turnedSuit;

    EuchrePhase phase = EuchrePhase.ORDERING;
    long upcard;
    int trump;
    int maker = NOBODY;
    int trumpsPlayedByMaker;

    private long discard;
    private boolean dealtAgain;

    /** Takes printed cards. */
    EuchrePosition(Stakes stakes, long deck, long[] hands, long upcard) {
        super(deck, hands, EuchreRules.TRICKS, Seats.leftOf(stakes.dealer));
        this.stakes = stakes;
        this.upcard = upcard;
        turnedSuit = Bits.suitOf(Bits.lowest(upcard));
    }

    private EuchrePosition(EuchrePosition other) {
        super(other);
        stakes = other.stakes;
        turnedSuit = other.turnedSuit;
        phase = other.phase;
        upcard = other.upcard;
        trump = other.trump;
        maker = other.maker;
        trumpsPlayedByMaker = other.trumpsPlayedByMaker;
        discard = other.discard;
        dealtAgain = other.dealtAgain;
    }

    static int suitCalled(int move) {
        return (move - FIRST_CALL) / 2;
    }

    /** For a call, an order or a defence. */
    static boolean isAlone(int move) {
        return move % 2 == 1;
    }

    @Override
    public EuchrePosition copy() {
        return new EuchrePosition(this);
    }

    @Override
    public long numbers(Move move) {
        if (move instanceof Play play) {
            return Trumps.ranked(Bits.of(Bits.index(play.card())), trump);
        }
        if (move instanceof Discard own) {
            return Trumps.ranked(Bits.of(Bits.index(own.card())), trump);
        }
        if (move instanceof Order order) {
            return call(turnedSuit, order.alone());
        }
        if (move instanceof Call call) {
            return call(Trumps.suitOf(call.suit()), call.alone());
        }
        if (move instanceof Defend defend) {
            return Bits.of(defend.alone() ? DEFEND_ALONE : DEFEND);
        }
        return Bits.of(move instanceof Pass ? PASS : FARMER);
    }

    @Override
    public long legal() {
        EuchreRules rules = stakes.rules;
        return switch (phase) {
            case ORDERING ->
                Bits.of(PASS)
                        | call(turnedSuit, true)
                        | (rules.canadianLoner() && turn == Seats.partnerOf(stakes.dealer)
                                ? 0
                                : call(turnedSuit, false))
                        | (rules.farmersHand() && (hands[turn] & ~NINES_AND_TENS) == 0
                                ? Bits.of(FARMER)
                                : 0);
            case CALLING ->
                (CALLS & ~call(turnedSuit, false)) * 0b11
                        | (rules.stickTheDealer() && turn == stakes.dealer ? 0 : Bits.of(PASS));
            case DEFENDING -> Bits.of(DEFEND) | Bits.of(DEFEND_ALONE);
            case DISCARDING -> hands[turn];
            case PLAYING, OVER -> isLeading() ? hands[turn] : following();
        };
    }

    /** Imagined players do not go alone for nothing, nor in a suit of which they have under two. */
    @Override
    public long options() {
        long legal = legal();
        if (phase == EuchrePhase.PLAYING) {
            return distinct(legal);
        }
        if (phase == EuchrePhase.DISCARDING) {
            return (absent & (1 << turn)) == 0 ? legal : Long.lowestOneBit(legal);
        }
        long options = legal & ~needlessLoners();
        for (int suit = 0; suit < Bits.SUITS && phase == EuchrePhase.CALLING; suit++) {
            options &= Bits.count(Trumps.ranked(hands[turn], suit) & Trumps.ALL) < 2
                    ? ~call(suit, true)
                    : -1;
        }
        return options;
    }

    /** The ways of going alone that can gain nothing, and that are legal with a partner too. */
    long needlessLoners() {
        if (stakes.aloneCanGain(turn)
                || phase == EuchrePhase.PLAYING
                || phase == EuchrePhase.DISCARDING) {
            return 0;
        }
        return (legal() & (phase == EuchrePhase.DEFENDING ? Bits.of(DEFEND) : CALLS)) << 1;
    }

    @Override
    public int boldness(int move) {
        boolean calling = phase == EuchrePhase.ORDERING || phase == EuchrePhase.CALLING;
        return calling && move >= FIRST_CALL ? 1 + Features.flag(isAlone(move)) : 0;
    }

    @Override
    public void play(int move) {
        switch (phase) {
            case ORDERING, CALLING -> bid(move);
            case DISCARDING -> {
                discard = Bits.of(move);
                hands[turn] &= ~discard;
                afterTrumpIsMade();
            }
            case DEFENDING -> defend(move);
            case PLAYING, OVER -> {
                trumpsPlayedByMaker += Features.flag(turn == maker && Bits.contains(trumps, move));
                playCard(move);
            }
        }
    }

    @Override
    public long unseen() {
        return live & ~hands[turn] & (turn == stakes.dealer ? ~discard : -1);
    }

    @Override
    public void describe(Features features) {
        if (bidding) {
            BidFeatures.describe(this, features);
        } else {
            CardFeatures.describe(this, features);
        }
    }

    @Override
    public void describe(int move, Features features) {
        if (bidding) {
            BidFeatures.describe(this, move, features);
        } else {
            CardFeatures.describe(this, move, features);
        }
    }

    @Override
    public double unit() {
        return bidding && phase != EuchrePhase.DISCARDING ? 0.1 : 0.05;
    }

    @Override
    public double value(int seat) {
        return stakes.value(Seats.teamOf(seat), ending(false));
    }

    Ending ending(boolean wonThisTrick) {
        if (maker == NOBODY) {
            return new Ending(
                    dealtAgain ? EuchreOutcome.FARMERS_HAND : EuchreOutcome.PASSED_OUT,
                    0,
                    0,
                    false);
        }
        int makers = Seats.teamOf(maker);
        int tricks = tricksOf(makers);
        int sign = makers == 0 ? 1 : -1;
        int lead = tricksOf(0) - tricksOf(1);
        if (tricks == EuchreRules.TRICKS) {
            return new Ending(
                    EuchreOutcome.MARCH,
                    sign * (playsAlone(makers) ? EuchreScoring.LONE_MARCH : EuchreScoring.MARCH),
                    lead,
                    wonThisTrick);
        }
        if (tricks >= EuchreRules.TRICKS_TO_MAKE) {
            return new Ending(EuchreOutcome.MADE, sign * EuchreScoring.MADE, lead, wonThisTrick);
        }
        return new Ending(
                EuchreOutcome.EUCHRED,
                -sign
                        * (playsAlone(Seats.otherTeam(makers))
                                ? EuchreScoring.LONE_EUCHRE
                                : EuchreScoring.EUCHRE),
                lead,
                wonThisTrick);
    }

    int tricksOf(int team) {
        return tricksWonBy(team) + tricksWonBy(Seats.partnerOf(team));
    }

    boolean playsAlone(int team) {
        return (absent & (0b101 << team)) != 0;
    }

    private static long call(int suit, boolean alone) {
        return Bits.of(FIRST_CALL + 2 * suit + Features.flag(alone));
    }

    private void bid(int move) {
        if (move >= FIRST_CALL) {
            makeTrump(suitCalled(move), isAlone(move));
        } else if (move == FARMER || (turn == stakes.dealer && phase == EuchrePhase.CALLING)) {
            dealtAgain = move == FARMER;
            turn = OVER;
        } else {
            if (turn == stakes.dealer) {
                phase = EuchrePhase.CALLING;
                live &= ~upcard;
            }
            turn = Seats.leftOf(turn);
        }
    }

    private void makeTrump(int suit, boolean alone) {
        maker = turn;
        trump = suit;
        trumps = Trumps.ALL;
        absent = alone ? 1 << Seats.partnerOf(maker) : 0;
        live = Trumps.ranked(live, suit);
        upcard = Trumps.ranked(upcard, suit);
        for (int seat = 0; seat < seats; seat++) {
            hands[seat] = Trumps.ranked(hands[seat], suit);
        }
        if (phase == EuchrePhase.ORDERING) {
            phase = EuchrePhase.DISCARDING;
            turn = stakes.dealer;
            hands[turn] |= upcard;
        } else {
            afterTrumpIsMade();
        }
    }

    private void afterTrumpIsMade() {
        if (absent != 0 && stakes.rules.defendAlone()) {
            phase = EuchrePhase.DEFENDING;
            turn = Seats.leftOf(maker);
        } else {
            lead();
        }
    }

    private void defend(int move) {
        absent |= isAlone(move) ? 1 << Seats.partnerOf(turn) : 0;
        if (isAlone(move) || turn == Seats.rightOf(maker)) {
            lead();
        } else {
            turn = Seats.rightOf(maker);
        }
    }

    private void lead() {
        phase = EuchrePhase.PLAYING;
        bidding = false;
        turn = playerAfter(absent != 0 && stakes.rules.lonersLeftLeads() ? maker : stakes.dealer);
    }
}
