package parlor.games.spades;

import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;

import parlor.games.spades.wire.SpadesScore;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardEvent.TrickWon;
import parlor.games.tricks.CardTable;
import parlor.games.tricks.Match;

import java.util.Arrays;
import java.util.List;

/** A table of Spades for tests. Hands may be short, to show only the cards that matter. */
public final class SpadesFixture extends CardTable<SpadesDeal, SpadesFixture> {
    private static final Spades GAME = new Spades();

    private int bags;

    private SpadesFixture(String... houseRules) {
        super(GAME, houseRules);
    }

    public static SpadesFixture spades(String... houseRules) {
        return new SpadesFixture(houseRules);
    }

    /** The bags that North and South carry into the hand. */
    public SpadesFixture bags(int carried) {
        bags = carried;
        return this;
    }

    public SpadesFixture bids(int... tricks) {
        Arrays.stream(tricks).forEach(bid -> then("bid " + bid));
        return this;
    }

    public SpadesTable table() {
        return GAME.table(match());
    }

    /** North and South's line on the sheet, had each of them taken this many tricks. */
    SpadesScore afterTaking(int north, int south) {
        SpadesDeal deal = match().deal();
        for (int i = 0; i < SpadesRules.TRICKS; i++) {
            deal = deal.apply(new TrickWon(i < north ? NORTH : i < north + south ? SOUTH : EAST));
        }
        return SpadesScoring.score(deal, 0);
    }

    @Override
    protected SpadesFixture self() {
        return this;
    }

    @Override
    protected Match<SpadesDeal> undealt() {
        return GAME.initial(
                options,
                List.of(
                        SpadesScore.opening(scores.get(0), bags),
                        SpadesScore.opening(scores.get(1), 0)));
    }

    @Override
    protected Dealing dealing(SpadesDeal undealt) {
        return GAME.dealOf(undealt, dealer, handsFrom(undealt.deck(), 4, SpadesRules.TRICKS));
    }
}
