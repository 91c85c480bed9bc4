package parlor.games.tricks;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.api.GameEvent;
import parlor.games.tricks.wire.Card;

/**
 * The stored events that the card games share, and the roles that their own events can take. Names
 * and components are a storage format: see {@link GameEvent}.
 */
public interface CardEvent extends GameEvent {
    /** Begins a hand. */
    interface Dealing extends CardEvent {}

    /** Gives a seat the turn. */
    interface Asking extends CardEvent {
        int seat();
    }

    /** A player's move, as opposed to what the rules make follow from one. */
    interface Moving extends CardEvent {
        int seat();
    }

    /** Gives seats the cards that others have passed them. */
    interface Exchanging extends CardEvent {}

    /** Ends a hand. */
    interface Scoring extends CardEvent {}

    /** Ends the match. */
    interface Closing extends CardEvent {}

    /** Bidding is over, and this seat leads to the first trick. */
    @JsonTypeName("askLead")
    record LeadAsked(int seat) implements Asking {}

    /** A card joins the trick, and the turn passes to the left. */
    @JsonTypeName("played")
    record CardPlayed(int seat, Card card) implements Moving {}

    /** This seat takes the trick, and leads to the next. */
    @JsonTypeName("trick")
    record TrickWon(int seat) implements Asking {}

    /** The match has been played to its end. Where each plays alone, the team is a seat. */
    @JsonTypeName("won")
    record GameWon(int team) implements Closing {}

    /** A match of a fixed number of hands has been played to its end, with the leaders level. */
    @JsonTypeName("drawn")
    record Drawn() implements Closing {}

    /** The hand in play is the last, unless it leaves a whole game level. */
    @JsonTypeName("lastHand")
    record LastHandCalled() implements CardEvent {}

    /** The match stops short, with no winner. The hand in play is neither scored nor shown. */
    @JsonTypeName("endedEarly")
    record EndedEarly() implements Closing {}
}
