package parlor.games.euchre;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.api.GameEvent;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardEvent.Asking;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardEvent.Moving;
import parlor.games.tricks.CardEvent.Scoring;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

import java.util.List;

/**
 * The stored events of Euchre. Names and components are a storage format: see {@link GameEvent}.
 */
public interface EuchreEvent extends CardEvent {
    /**
     * A new hand. The cards under the upcard are never used, so they are not kept.
     *
     * @param hands by seat
     */
    @JsonTypeName("euchreDealt")
    record EuchreDealt(int dealer, List<CardSet> hands, Card upcard)
            implements EuchreEvent, Dealing {}

    /** This seat is to order the upcard or pass. */
    @JsonTypeName("askOrder")
    record OrderAsked(int seat) implements EuchreEvent, Asking {}

    /** The upcard is turned down, and this seat is to name another suit or pass. */
    @JsonTypeName("askCall")
    record CallAsked(int seat) implements EuchreEvent, Asking {}

    /** A pass in either round of bidding. */
    @JsonTypeName("passed")
    record Passed(int seat) implements EuchreEvent, Moving {}

    /** The upcard's suit is trump. */
    @JsonTypeName("ordered")
    record Ordered(int seat, boolean alone) implements EuchreEvent, Moving {}

    /** This suit is trump. */
    @JsonTypeName("called")
    record Called(int seat, Suit suit, boolean alone) implements EuchreEvent, Moving {}

    /** This seat takes the upcard into its hand, and is to discard. */
    @JsonTypeName("pickedUp")
    record PickedUp(int seat) implements EuchreEvent, Asking {}

    /** The card is a secret until the hand is over. */
    @JsonTypeName("discarded")
    record Discarded(int seat, Card card) implements EuchreEvent, Moving {}

    /** This seat is to say whether it defends alone. */
    @JsonTypeName("askDefend")
    record DefenceAsked(int seat) implements EuchreEvent, Asking {}

    /** A defender's answer to a loner. */
    @JsonTypeName("defended")
    record Defended(int seat, boolean alone) implements EuchreEvent, Moving {}

    /** This seat shows a farmer's hand. */
    @JsonTypeName("farmersHand")
    record FarmersHandShown(int seat) implements EuchreEvent, Moving {}

    /**
     * The hand's line on the score sheet.
     *
     * @param points won in this hand, by team
     * @param scores after this hand, by team
     */
    @JsonTypeName("euchreScored")
    record EuchreScored(Ending ending, List<Integer> points, List<Integer> scores)
            implements EuchreEvent, Scoring {}

    /** How a hand ended, as stored. Clients get the {@code EuchreOutcome} of the same name. */
    enum Ending {
        MADE,
        MARCH,
        EUCHRED,
        PASSED_OUT,
        FARMERS_HAND
    }
}
