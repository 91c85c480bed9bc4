package parlor.games.tricks.wire;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;

import parlor.games.tricks.CardJson;

/**
 * A playing card, written as rank then suit ({@code TS}); the jokers are {@code LJ} and {@code BJ}.
 */
@JsonSerialize(using = CardJson.class)
public enum Card {
    TWO_OF_CLUBS("2C", Rank.TWO, Suit.CLUBS),
    THREE_OF_CLUBS("3C", Rank.THREE, Suit.CLUBS),
    FOUR_OF_CLUBS("4C", Rank.FOUR, Suit.CLUBS),
    FIVE_OF_CLUBS("5C", Rank.FIVE, Suit.CLUBS),
    SIX_OF_CLUBS("6C", Rank.SIX, Suit.CLUBS),
    SEVEN_OF_CLUBS("7C", Rank.SEVEN, Suit.CLUBS),
    EIGHT_OF_CLUBS("8C", Rank.EIGHT, Suit.CLUBS),
    NINE_OF_CLUBS("9C", Rank.NINE, Suit.CLUBS),
    TEN_OF_CLUBS("TC", Rank.TEN, Suit.CLUBS),
    JACK_OF_CLUBS("JC", Rank.JACK, Suit.CLUBS),
    QUEEN_OF_CLUBS("QC", Rank.QUEEN, Suit.CLUBS),
    KING_OF_CLUBS("KC", Rank.KING, Suit.CLUBS),
    ACE_OF_CLUBS("AC", Rank.ACE, Suit.CLUBS),
    TWO_OF_DIAMONDS("2D", Rank.TWO, Suit.DIAMONDS),
    THREE_OF_DIAMONDS("3D", Rank.THREE, Suit.DIAMONDS),
    FOUR_OF_DIAMONDS("4D", Rank.FOUR, Suit.DIAMONDS),
    FIVE_OF_DIAMONDS("5D", Rank.FIVE, Suit.DIAMONDS),
    SIX_OF_DIAMONDS("6D", Rank.SIX, Suit.DIAMONDS),
    SEVEN_OF_DIAMONDS("7D", Rank.SEVEN, Suit.DIAMONDS),
    EIGHT_OF_DIAMONDS("8D", Rank.EIGHT, Suit.DIAMONDS),
    NINE_OF_DIAMONDS("9D", Rank.NINE, Suit.DIAMONDS),
    TEN_OF_DIAMONDS("TD", Rank.TEN, Suit.DIAMONDS),
    JACK_OF_DIAMONDS("JD", Rank.JACK, Suit.DIAMONDS),
    QUEEN_OF_DIAMONDS("QD", Rank.QUEEN, Suit.DIAMONDS),
    KING_OF_DIAMONDS("KD", Rank.KING, Suit.DIAMONDS),
    ACE_OF_DIAMONDS("AD", Rank.ACE, Suit.DIAMONDS),
    TWO_OF_HEARTS("2H", Rank.TWO, Suit.HEARTS),
    THREE_OF_HEARTS("3H", Rank.THREE, Suit.HEARTS),
    FOUR_OF_HEARTS("4H", Rank.FOUR, Suit.HEARTS),
    FIVE_OF_HEARTS("5H", Rank.FIVE, Suit.HEARTS),
    SIX_OF_HEARTS("6H", Rank.SIX, Suit.HEARTS),
    SEVEN_OF_HEARTS("7H", Rank.SEVEN, Suit.HEARTS),
    EIGHT_OF_HEARTS("8H", Rank.EIGHT, Suit.HEARTS),
    NINE_OF_HEARTS("9H", Rank.NINE, Suit.HEARTS),
    TEN_OF_HEARTS("TH", Rank.TEN, Suit.HEARTS),
    JACK_OF_HEARTS("JH", Rank.JACK, Suit.HEARTS),
    QUEEN_OF_HEARTS("QH", Rank.QUEEN, Suit.HEARTS),
    KING_OF_HEARTS("KH", Rank.KING, Suit.HEARTS),
    ACE_OF_HEARTS("AH", Rank.ACE, Suit.HEARTS),
    TWO_OF_SPADES("2S", Rank.TWO, Suit.SPADES),
    THREE_OF_SPADES("3S", Rank.THREE, Suit.SPADES),
    FOUR_OF_SPADES("4S", Rank.FOUR, Suit.SPADES),
    FIVE_OF_SPADES("5S", Rank.FIVE, Suit.SPADES),
    SIX_OF_SPADES("6S", Rank.SIX, Suit.SPADES),
    SEVEN_OF_SPADES("7S", Rank.SEVEN, Suit.SPADES),
    EIGHT_OF_SPADES("8S", Rank.EIGHT, Suit.SPADES),
    NINE_OF_SPADES("9S", Rank.NINE, Suit.SPADES),
    TEN_OF_SPADES("TS", Rank.TEN, Suit.SPADES),
    JACK_OF_SPADES("JS", Rank.JACK, Suit.SPADES),
    QUEEN_OF_SPADES("QS", Rank.QUEEN, Suit.SPADES),
    KING_OF_SPADES("KS", Rank.KING, Suit.SPADES),
    ACE_OF_SPADES("AS", Rank.ACE, Suit.SPADES),
    LITTLE_JOKER("LJ", Rank.LITTLE_JOKER, Suit.SPADES),
    BIG_JOKER("BJ", Rank.BIG_JOKER, Suit.SPADES);

    private final String code;
    private final Rank rank;
    private final Suit suit;

    Card(String code, Rank rank, Suit suit) {
        this.code = code;
        this.rank = rank;
        this.suit = suit;
    }

    /** The two characters that stand for this card in messages and stored games. */
    @JsonValue
    public String code() {
        return code;
    }

    public Rank rank() {
        return rank;
    }

    /** The suit printed on the card, and spades for a joker. A game may count it as another. */
    public Suit suit() {
        return suit;
    }
}
