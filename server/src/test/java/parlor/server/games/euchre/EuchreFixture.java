package parlor.server.games.euchre;

import parlor.protocol.cards.Card;
import parlor.protocol.euchre.EuchreTable;
import parlor.server.bots.euchre.EuchreBot;
import parlor.server.games.cards.CardEvent.Dealing;
import parlor.server.games.cards.CardTable;
import parlor.server.games.cards.Match;
import parlor.server.games.euchre.EuchreEvent.EuchreDealt;
import parlor.server.notation.EuchreNotation;

import java.util.Collections;

/** A table of Euchre for tests. */
public final class EuchreFixture extends CardTable<EuchreDeal, EuchreFixture> {
    private static final EuchreNotation NOTATION = new EuchreNotation();

    private final Card upcard;

    private EuchreFixture(Card upcard, String... houseRules) {
        super(NOTATION, new EuchreBot(), houseRules);
        this.upcard = upcard;
    }

    public static EuchreFixture turnUp(String upcard, String... houseRules) {
        return new EuchreFixture(card(upcard), houseRules);
    }

    public EuchreFixture passes(int count) {
        return then(String.join(",", Collections.nCopies(count, "pass")));
    }

    public EuchreTable table() {
        return NOTATION.game().table(match());
    }

    @Override
    protected EuchreFixture self() {
        return this;
    }

    @Override
    protected Match<EuchreDeal> undealt() {
        return NOTATION.game().initial(options, scores);
    }

    @Override
    protected Dealing dealing(EuchreDeal undealt) {
        return new EuchreDealt(
                dealer,
                handsFrom(undealt.rules().deck().without(upcard), EuchreRules.TRICKS),
                upcard);
    }
}
