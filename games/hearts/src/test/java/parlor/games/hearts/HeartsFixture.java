package parlor.games.hearts;

import parlor.games.hearts.HeartsEvent.HeartsDealt;
import parlor.games.hearts.wire.HeartsTable;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardTable;
import parlor.games.tricks.Match;

import java.util.Arrays;
import java.util.Collections;

/** A table of Hearts for tests, with no passing unless it is asked for. Hands may be short. */
public final class HeartsFixture extends CardTable<HeartsDeal, HeartsFixture> {

    private static final Hearts GAME = new Hearts();

    private Passing passing = Passing.NONE;

    private HeartsFixture(String... houseRules) {
        super(GAME, houseRules);
        scores = Collections.nCopies(HeartsRules.of(options).players(), 0);
    }

    public static HeartsFixture hearts(String... houseRules) {
        return new HeartsFixture(houseRules);
    }

    public HeartsFixture passing(Passing way) {
        passing = way;
        return this;
    }

    /** Plays whole tricks. */
    public HeartsFixture tricks(String... tricks) {
        Arrays.stream(tricks).forEach(this::trick);
        return this;
    }

    public HeartsTable table() {
        return GAME.table(match());
    }

    @Override
    protected HeartsFixture self() {
        return this;
    }

    @Override
    protected Match<HeartsDeal> undealt() {
        return GAME.initial(options, scores);
    }

    @Override
    protected Dealing dealing(HeartsDeal undealt) {
        return new HeartsDealt(
                handsFrom(undealt.deck(), undealt.seats(), undealt.rules().cardsEach()), passing);
    }
}
