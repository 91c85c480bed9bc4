package parlor.games.hearts.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Which way the cards of a hand are passed. Left is to the next seat. */
public enum Passing {
    @JsonProperty("left")
    LEFT,
    @JsonProperty("right")
    RIGHT,
    @JsonProperty("across")
    ACROSS,
    @JsonProperty("none")
    NONE;

    /** The seat that gets this one's cards. */
    public int receiver(int seat, int players) {
        int steps = switch (this) {
            case LEFT -> 1;
            case RIGHT -> players - 1;
            case ACROSS -> players / 2;
            case NONE -> 0;
        };
        return (seat + steps) % players;
    }

    /** The seat whose cards this one gets. */
    public int giver(int seat, int players) {
        return (seat + players - receiver(0, players)) % players;
    }
}
