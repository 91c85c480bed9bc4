package parlor.games.euchre.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.euchre.EuchreFixture.turnUp;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.WEST;

import org.junit.jupiter.api.Test;

import parlor.games.api.bots.Knowledge;
import parlor.games.euchre.Euchre;
import parlor.games.euchre.EuchreDeal;
import parlor.games.euchre.EuchreFixture;
import parlor.games.tricks.policy.ExpertContract;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

import java.util.function.Supplier;

/** The expert's engine, and what it makes of the cards that it cannot see. */
class EuchreSearchTest extends ExpertContract<EuchreDeal, EuchrePosition, Ending> {

    @Override
    protected Euchre game() {
        return new Euchre();
    }

    @Override
    protected EuchreExpert expert() {
        return new EuchreExpert();
    }

    @Test
    void bidsTellWhoHoldsTheTrumps() {
        Supplier<EuchreFixture> table = () ->
                turnUp("9♥").north("A♠ K♣ Q♣ 10♣ 9♦").west("9♠ 10♠ J♠ Q♠ K♠").passes(1);
        long bower =
                Trumps.ranked(Bits.of(Bits.index(Card.JACK_OF_HEARTS)), Trumps.suitOf(Suit.HEARTS));

        double alone = share(
                table.get().then("order alone,discard 9♠").knowledge(NORTH),
                now -> (now.hand(EAST) & bower) != 0);
        double ordered = share(
                table.get().then("order,discard 9♠").knowledge(NORTH),
                now -> (now.hand(EAST) & bower) != 0);
        double passed = share(
                table.get().passes(3).knowledge(NORTH),
                now -> Bits.contains(now.hand(EAST), Bits.index(Card.JACK_OF_HEARTS)));

        assertThat(alone).isGreaterThan(ordered);
        assertThat(ordered).isGreaterThan(passed + 0.1);
    }

    @Test
    void theDealerIsAllButSureToHaveKeptTheUpcard() {
        Knowledge north = turnUp("Q♥")
                .north("A♠ K♣ Q♣ 10♣ 9♦")
                .west("9♠ 10♠ J♠ Q♠ K♠")
                .passes(3)
                .then("order,discard 9♠")
                .knowledge(NORTH);

        assertThat(share(north, now -> (now.hand(WEST) & now.upcard) != 0)).isBetween(0.9, 0.9999);
    }
}
