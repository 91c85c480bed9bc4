package parlor.games.spades;

/**
 * One team's line on the score sheet, as stored.
 *
 * @param contract the tricks it bid
 * @param newBags worth a point each
 * @param bagPenalty zero or negative
 * @param points its gain or loss on the hand
 * @param score its total after the hand
 * @param bags those it carries into the next hand
 */
public record TeamScore(
        int contract,
        int contractPoints,
        int nilPoints,
        int newBags,
        int bagPenalty,
        int points,
        int score,
        int bags) {

    /** The line above the first hand. */
    public static TeamScore opening(int score, int bags) {
        return new TeamScore(0, 0, 0, 0, 0, 0, score, bags);
    }
}
