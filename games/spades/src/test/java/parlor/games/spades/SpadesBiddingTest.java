package parlor.games.spades;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.spades.SpadesFixture.spades;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesPhase;
import parlor.games.spades.wire.SpadesSeat;

/** Bids, the minimum bid and blind nil. */
class SpadesBiddingTest {
    @Test
    void theDealersLeftBidsFirstAndLeads() {
        spades().dealer(NORTH)
                .waitsFor(EAST)
                .bids(3, 3, 3)
                .waitsFor(NORTH)
                .bids(3)
                .waitsFor(EAST);
    }

    @Test
    void partnersMayBidMoreThanThirteenBetweenThem() {
        assertThat(spades().bids(13, 1, 13, 1).afterTaking(7, 6).points()).isEqualTo(-260);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 14, Integer.MAX_VALUE})
    void aBidIsFromNilToThirteen(int tricks) {
        assertThat(spades().refusal(NORTH, new Bid(tricks)).code()).isEqualTo("bid_out_of_range");
    }

    @Test
    void theSecondPartnerMustReachTheMinimumBid() {
        spades("minimumBid=4")
                .bids(1, 0)
                .refuses(SOUTH, "bid 2", "below_minimum_bid")
                .plays(SOUTH, "bid 3")
                .refuses(WEST, "nil", "below_minimum_bid")
                .refuses(WEST, "bid 3", "below_minimum_bid")
                .plays(WEST, "bid 4");
    }

    @Test
    void nilIsAllowedOnceThePartnerHasBidTheMinimum() {
        spades("minimumBid=4").bids(4, 3).plays(SOUTH, "nil");
    }

    @Test
    void blindNilIsOffByDefault() {
        spades().scores(0, 400).refuses(NORTH, "blind nil", "wrong_move");
    }

    @Test
    void aSeatSeesNoCardsUntilItHasChosen() {
        var game = spades("blindNil=always")
                .north("A♠ 2♦")
                .offers(NORTH, "blind nil", "look")
                .refuses(NORTH, "bid 3", "wrong_move")
                .refuses(NORTH, "A♠", "wrong_move");
        assertThat(game.view(NORTH).hand()).isEmpty();

        game.plays(NORTH, "look").waitsFor(EAST);
        assertThat(game.view(NORTH).hand()).hasSize(2);
        assertThat(game.view(EAST).hand()).isEmpty();
    }

    @Test
    void aBlindBidderSeesTheHandAndIsNotAskedAgain() {
        var game = spades("blindNil=always").plays(NORTH, "blind nil").offers(NORTH);
        assertThat(game.view(NORTH).hand()).hasSize(13);
        assertThat(game.table().seats().get(NORTH)).isEqualTo(new SpadesSeat(0, true, 0, 13, true));

        game.then("look, look, look").waitsFor(EAST).bids(3, 3, 3).waitsFor(NORTH);
        assertThat(game.table().phase()).isEqualTo(SpadesPhase.PLAYING);
    }

    @Test
    void fourBlindNilsGoStraightToThePlay() {
        var game = spades("blindNil=always").then("blind nil, blind nil, blind nil, blind nil");
        assertThat(game.waitsFor(NORTH).table().phase()).isEqualTo(SpadesPhase.PLAYING);
    }

    @Test
    void behindMeansByAHundredOrMore() {
        assertThat(spades("blindNil=behind").scores(199, 100).table().phase())
                .isEqualTo(SpadesPhase.BIDDING);

        var game = spades("blindNil=behind").scores(200, 100);
        assertThat(game.view(NORTH).hand()).hasSize(13);
        game.plays(EAST, "look").plays(WEST, "look").plays(NORTH, "bid 3");
    }

    @Test
    void aMinimumBidRulesOutASecondBlindNil() {
        var game = spades("blindNil=always", "minimumBid=4")
                .plays(NORTH, "blind nil")
                .plays(EAST, "look")
                .plays(WEST, "look")
                .plays(EAST, "bid 3")
                .refuses(SOUTH, "bid 3", "below_minimum_bid");
        assertThat(game.view(SOUTH).hand()).hasSize(13);
    }
}
