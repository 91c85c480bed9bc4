package parlor.games.euchre.bots.expert;

/** What a dealer thinks of each discard. The columns are for a maker or partner, and a defender. */
final class DiscardHabits {
    private static final Habit HEIGHT = new Habit(-4, -2);
    private static final Habit TRUMP = new Habit(-67, -58);
    private static final Habit ACE = new Habit(-47, -26);
    private static final Habit ABOVE_OWN_CARD = new Habit(4, 3);
    private static final Habit SINGLETON = new Habit(28, 15);
    private static final Habit SINGLETON_WITH_TRUMPS = new Habit(33, 18);
    private static final Habit FROM_PAIR = new Habit(-2, -3);
    private static final Habit UNDER_ACE = new Habit(-1, 3);
    private static final Habit UNDER_KING = new Habit(1, -1);
    private static final Habit NEXT_SUIT = new Habit(-5, -1);

    private DiscardHabits() {}

    /** The six cards are with bowers moved. */
    static void weigh(long six, int trump, boolean defending, Appeal appeal) {
        long side = six & ~Bits.lane(trump);
        long pairs = Bits.pairs(side);
        appeal.begin(six, defending ? 1 : 0);
        appeal.addByHeight(HEIGHT, six);
        appeal.add(TRUMP, six ^ side);
        appeal.add(ACE, side & Bits.ACES);
        appeal.add(ABOVE_OWN_CARD, six ^ Bits.bottoms(six));
        appeal.add(
                Bits.count(six ^ side) > 1 ? SINGLETON_WITH_TRUMPS : SINGLETON,
                Bits.singletons(side));
        appeal.add(FROM_PAIR, side & pairs);
        appeal.add(UNDER_ACE, side & Bits.below(side & Bits.ACES));
        appeal.add(UNDER_KING, side & pairs & Bits.below(side & Bits.KINGS));
        appeal.add(NEXT_SUIT, side & Bits.lane(Bits.nextSuit(trump)));
    }
}
