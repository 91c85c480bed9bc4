package parlor.server.games.cards;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.games.cards.CardTable.cards;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.protocol.cards.Card;
import parlor.protocol.cards.Suit;
import parlor.server.games.euchre.EuchreRules;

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
