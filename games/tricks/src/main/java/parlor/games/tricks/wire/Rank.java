package parlor.games.tricks.wire;

/** A card's rank, from low to high in a plain suit. */
public enum Rank {
    TWO,
    THREE,
    FOUR,
    FIVE,
    SIX,
    SEVEN,
    EIGHT,
    NINE,
    TEN,
    JACK,
    QUEEN,
    KING,
    ACE,
    LITTLE_JOKER,
    BIG_JOKER
}
