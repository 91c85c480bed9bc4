package parlor.games.euchre;

import parlor.games.euchre.EuchreEvent.EuchreDealt;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardTable;
import parlor.games.tricks.Match;
import parlor.games.tricks.wire.Card;

import java.util.Collections;

/** A table of Euchre for tests. */
public final class EuchreFixture extends CardTable<EuchreDeal, EuchreFixture> {
    private static final Euchre GAME = new Euchre();

    private final Card upcard;

    private EuchreFixture(Card upcard, String... houseRules) {
        super(GAME, houseRules);
        this.upcard = upcard;
    }

    public static EuchreFixture turnUp(String upcard, String... houseRules) {
        return new EuchreFixture(card(upcard), houseRules);
    }

    public EuchreFixture passes(int count) {
        return then(String.join(",", Collections.nCopies(count, "pass")));
    }

    public EuchreTable table() {
        return GAME.table(match());
    }

    @Override
    protected EuchreFixture self() {
        return this;
    }

    @Override
    protected Match<EuchreDeal> undealt() {
        return GAME.initial(options, scores);
    }

    @Override
    protected Dealing dealing(EuchreDeal undealt) {
        return new EuchreDealt(
                dealer,
                handsFrom(undealt.rules().deck().without(upcard), 4, EuchreRules.TRICKS),
                upcard);
    }
}
