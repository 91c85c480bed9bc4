package parlor.games.euchre.bots.expert;

/** What a dealer thinks of each discard. The columns are for a maker or partner, and a defender. */
final class DiscardFeatures {
    private static final Feature HEIGHT = new Feature(-4, -2);
    private static final Feature TRUMP = new Feature(-67, -58);
    private static final Feature ACE = new Feature(-47, -26);
    private static final Feature ABOVE_OWN_CARD = new Feature(4, 3);
    private static final Feature SINGLETON = new Feature(28, 15);
    private static final Feature SINGLETON_WITH_TRUMPS = new Feature(33, 18);
    private static final Feature FROM_PAIR = new Feature(-2, -3);
    private static final Feature UNDER_ACE = new Feature(-1, 3);
    private static final Feature UNDER_KING = new Feature(1, -1);
    private static final Feature NEXT_SUIT = new Feature(-5, -1);

    private DiscardFeatures() {}

    /** The six cards are with bowers moved. */
    static void weigh(long six, int trump, boolean defending, MoveScores scores) {
        long side = six & ~Bits.lane(trump);
        long pairs = Bits.pairs(side);
        scores.begin(six, defending ? 1 : 0);
        scores.addByHeight(HEIGHT, six);
        scores.add(TRUMP, six ^ side);
        scores.add(ACE, side & Bits.ACES);
        scores.add(ABOVE_OWN_CARD, six ^ Bits.bottoms(six));
        scores.add(
                Bits.count(six ^ side) > 1 ? SINGLETON_WITH_TRUMPS : SINGLETON,
                Bits.singletons(side));
        scores.add(FROM_PAIR, side & pairs);
        scores.add(UNDER_ACE, side & Bits.below(side & Bits.ACES));
        scores.add(UNDER_KING, side & pairs & Bits.below(side & Bits.KINGS));
        scores.add(NEXT_SUIT, side & Bits.lane(Bits.nextSuit(trump)));
    }
}
