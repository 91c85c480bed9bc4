package parlor.games.words;

/**
 * Decides whether two people typed the same thing, whatever their keyboards and habits. Games store
 * the outcome and never the readings, so the comparison is free to improve.
 */
public final class Words {
    private Words() {}

    /**
     * Whether either text would be a right guess at the other. This is not transitive: "Müller"
     * matches both "Muller" and "Mueller", which do not match each other.
     */
    public static boolean match(String one, String other) {
        Phrase first = Phrase.of(one);
        Phrase second = Phrase.of(other);
        return first.canMean(second) || second.canMean(first);
    }
}
