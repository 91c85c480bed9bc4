package parlor.games.spades.wire;

/**
 * One team's line on the score sheet. It is stored as well as sent, so its components keep their
 * names.
 *
 * @param contract the tricks it bid
 * @param newBags overtricks and a failed nil's tricks, worth a point each
 * @param bagPenalty zero or negative
 * @param points the sum of the contract, nil, bag and penalty points
 * @param score its total after the hand
 * @param bags those it carries into the next hand
 */
public record SpadesScore(
        int contract,
        int contractPoints,
        int nilPoints,
        int newBags,
        int bagPenalty,
        int points,
        int score,
        int bags) {
    /** The line above the first hand. */
    public static SpadesScore opening(int score, int bags) {
        return new SpadesScore(0, 0, 0, 0, 0, 0, score, bags);
    }
}
