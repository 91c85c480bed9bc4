package parlor.games.euchre;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.tricks.CardTable.cards;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

/** How hands are sorted for showing. */
class RankingTest {
    @ParameterizedTest
    @CsvSource({
        "SPADES,   J♠ J♣ A♠ K♥ 9♥ A♣ 9♦",
        "DIAMONDS, J♦ J♥ 9♦ A♠ 10♥ Q♣",
        "SPADES,   A♠ 9♦ A♣",
        "CLUBS,    A♦ J♠ 9♣ A♥",
    })
    void trumpsStayTogetherAndColoursAlternate(Suit trump, String fanned) {
        CardSet hand = CardSet.of(cards(fanned));
        assertThat(EuchreRules.ranking(trump).fan(hand, hand)).isEqualTo(cards(fanned));
    }

    @Test
    void cardsKeepTheirPlacesWhenASuitRunsOut() {
        CardSet dealt = CardSet.of(cards("A♠ A♥ A♣ A♦"));
        assertThat(Ranking.NO_TRUMP.fan(dealt.without(Card.ACE_OF_HEARTS), dealt))
                .isEqualTo(cards("A♠ A♣ A♦"));
    }
}
