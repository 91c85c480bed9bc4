package parlor.games.hearts.bots.expert;

import parlor.games.hearts.HeartsRules;
import parlor.games.hearts.wire.Pass;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.policy.Features;
import parlor.games.tricks.policy.Position;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

/** A hand of Hearts for the search. Seats pass in turn, one card at a time. */
final class HeartsPosition extends Position<HeartsPosition> {

    static final int NOBODY = -1;
    static final int SEVERAL = -2;
    static final int QUEEN = Bits.index(HeartsRules.QUEEN);
    static final int JACK = Bits.index(HeartsRules.JACK);
    static final long HEARTS = Bits.of(HeartsRules.HEARTS);
    static final long PENALTIES = HEARTS | Bits.of(QUEEN);

    private static final int HEARTS_TOWARD_A_MOON = 4;

    final HeartsRules rules;
    final Passing passing;

    /** The one seat that has taken every penalty so far, or else nobody or several. */
    int soleTaker = NOBODY;

    private final int firstLead;

    /** By seat, the cards that it has set aside. It is copied only while they can change. */
    private final long[] passed;

    // These are as in an Ending.
    private int hearts;
    private int queenTaker = NOBODY;
    private int jackTaker = NOBODY;

    /**
     * @param hands less any cards already passed
     * @param passed by seat, either three cards or none
     * @param firstSeat the first to pass, of those that have yet to
     */
    HeartsPosition(
            HeartsRules rules,
            long deck,
            Passing passing,
            long[] hands,
            long[] passed,
            int firstSeat) {
        super(deck, hands, Bits.count(deck) / hands.length, firstSeat);
        this.rules = rules;
        this.passing = passing;
        this.passed = passed;
        firstLead = Bits.index(rules.firstLead());
        askNext();
    }

    private HeartsPosition(HeartsPosition other) {
        super(other);
        rules = other.rules;
        passing = other.passing;
        soleTaker = other.soleTaker;
        firstLead = other.firstLead;
        passed = bidding ? other.passed.clone() : other.passed;
        hearts = other.hearts;
        queenTaker = other.queenTaker;
        jackTaker = other.jackTaker;
    }

    @Override
    public HeartsPosition copy() {
        return new HeartsPosition(this);
    }

    @Override
    public long numbers(Move move) {
        return move instanceof Pass pass
                ? Bits.of(pass.cards())
                : Bits.of(Bits.index(((Play) move).card()));
    }

    @Override
    public long legal() {
        if (bidding) {
            return hands[turn];
        }
        if (isLeading()) {
            return Bits.contains(live, firstLead)
                    ? Bits.of(firstLead)
                    : within(hands[turn], isBroken() ? -1 : ~HEARTS);
        }
        return isPointFree() ? within(following(), ~PENALTIES) : following();
    }

    @Override
    public long options() {
        long legal = legal();
        long special = rules.jackOfDiamonds() ? Bits.of(QUEEN) | Bits.of(JACK) : Bits.of(QUEEN);
        return bidding ? legal : distinct(legal & ~special) | (legal & special);
    }

    @Override
    public void play(int card) {
        if (bidding) {
            hands[turn] &= ~Bits.of(card);
            passed[turn] |= Bits.of(card);
            askNext();
            return;
        }
        long taken = playCard(card);
        if ((taken & PENALTIES) != 0) {
            hearts += Bits.count(taken & HEARTS) << (winningSeat * Ending.SEAT_WIDTH);
            queenTaker = Bits.contains(taken, QUEEN) ? winningSeat : queenTaker;
            soleTaker = soleTaker == NOBODY || soleTaker == winningSeat ? winningSeat : SEVERAL;
        }
        jackTaker = rules.jackOfDiamonds() && Bits.contains(taken, JACK) ? winningSeat : jackTaker;
    }

    @Override
    public void describe(Features features) {
        if (bidding) {
            PassFeatures.describe(this, features);
        } else {
            CardFeatures.describe(this, features);
        }
    }

    @Override
    public void describe(int card, Features features) {
        if (bidding) {
            PassFeatures.describe(this, card, features);
        } else {
            CardFeatures.describe(this, card, features);
        }
    }

    /** While a moon threatens, the shooter may bluff, and the others may not have noticed. */
    @Override
    public boolean isHardToRead() {
        return soleTaker >= 0
                && (queenTaker == soleTaker
                        || ending().heartsOf(soleTaker) >= HEARTS_TOWARD_A_MOON);
    }

    @Override
    public boolean hasRulesOfThumb() {
        return true;
    }

    @Override
    public long byRuleOfThumb() {
        return RulesOfThumb.choose(this);
    }

    @Override
    public double unit() {
        return soleTaker == SEVERAL ? 0.2 : 0.3;
    }

    @Override
    public double value(int seat) {
        return Stakes.handValue(seat, ending(), rules);
    }

    Ending ending() {
        return new Ending(hearts, queenTaker, jackTaker);
    }

    /** The cards that playing this one would show its seat not to hold, apart from a void. */
    long ruledOutBy(int card) {
        if (isLeading()) {
            return !isBroken() && Bits.contains(HEARTS, card) ? ~HEARTS : 0;
        }
        return isPointFree() && Bits.contains(PENALTIES, card) ? ~PENALTIES : 0;
    }

    long passedBy(int seat) {
        return passed[seat];
    }

    long trick() {
        return trick;
    }

    boolean isBroken() {
        return (~live & (rules.queenBreaksHearts() ? PENALTIES : HEARTS)) != 0;
    }

    /** Whether this is a first trick on which points may not be thrown. */
    boolean isPointFree() {
        return Bits.contains(trick, firstLead) && !rules.pointsOnFirstTrick();
    }

    private void askNext() {
        for (int place = 0; place < seats && passing != Passing.NONE; place++) {
            if (Bits.count(passed[turn]) < HeartsRules.CARDS_PASSED) {
                return;
            }
            turn = playerAfter(turn);
        }
        bidding = false;
        for (int seat = 0; seat < seats; seat++) {
            hands[seat] |= passed[passing.giver(seat, seats)];
            turn = Bits.contains(hands[seat], firstLead) ? seat : turn;
        }
    }
}
