package parlor.games.spades.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.spades.SpadesFixture.spades;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;

import org.junit.jupiter.api.Test;

import parlor.games.api.bots.Knowledge;
import parlor.games.spades.Spades;
import parlor.games.spades.SpadesDeal;
import parlor.games.tricks.policy.ExpertContract;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Card;

import java.util.function.Predicate;

/** The expert's engine, and what it makes of the cards that it cannot see. */
class SpadesSearchTest extends ExpertContract<SpadesDeal, SpadesPosition, Ending> {

    private static final String PLAIN_HAND = "9♠ 4♠ 3♠ K♥ 7♥ 3♥ Q♣ 8♣ 5♣ 2♣ 9♦ 6♦ 2♦";
    private static final int ACE = Bits.index(Card.ACE_OF_SPADES);

    @Override
    protected Spades game() {
        return new Spades();
    }

    @Override
    protected SpadesExpert expert() {
        return new SpadesExpert();
    }

    @Test
    void leadingAnUnbrokenSpadeShowsAHandOfSpades() {
        Knowledge east = spades().north("2♠ 3♠ 4♠").bids(1, 1, 1, 1).trick("2♠").knowledge(EAST);

        assertThat(share(east, now -> (now.hand(NORTH) & ~SpadesPosition.TRUMPS) != 0))
                .isZero();
    }

    @Test
    void bidsShowWhereTheAceOfSpadesIs() {
        Knowledge west = spades().west(PLAIN_HAND).bids(0, 2, 6).knowledge(WEST);

        assertThat(share(west, now -> Bits.contains(now.hand(NORTH), ACE))).isLessThan(0.05);
        assertThat(share(west, now -> Bits.contains(now.hand(SOUTH), ACE))).isGreaterThan(0.65);
    }

    @Test
    void aHighBidIsNoSignOfAHandThatCouldOnlyHaveBidTheMinimum() {
        Knowledge west = spades("minimumBid=4").west(PLAIN_HAND).bids(0, 3, 7).knowledge(WEST);

        assertThat(share(west, now -> Bits.count(now.hand(SOUTH) & SpadesPosition.TRUMPS) < 3))
                .isLessThan(0.1);
    }

    @Test
    void aNilFromASideThatIsAboutToLosePromisesLess() {
        Predicate<SpadesPosition> hasAnHonour =
                now -> (now.hand(SOUTH) & Bits.above(Bits.index(Card.TEN_OF_SPADES))) != 0;
        double level = share(spades().west(PLAIN_HAND).bids(3, 4, 0).knowledge(WEST), hasAnHonour);
        double desperate = share(
                spades().west(PLAIN_HAND).scores(400, 480).bids(3, 4, 0).knowledge(WEST),
                hasAnHonour);

        assertThat(desperate).isGreaterThan(level + 0.1);
    }
}
