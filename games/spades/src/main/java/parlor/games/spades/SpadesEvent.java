package parlor.games.spades;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.api.GameEvent;
import parlor.games.spades.wire.SpadesScore;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardEvent.Asking;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardEvent.Moving;
import parlor.games.tricks.CardEvent.Scoring;
import parlor.games.tricks.CardSet;

import java.util.List;

/**
 * The stored events of Spades. Names and components are a storage format: see {@link GameEvent}.
 */
public interface SpadesEvent extends CardEvent {
    /**
     * A new hand.
     *
     * @param hands by seat
     * @param faceDown the seats that may bid blind nil, and so may not look yet
     */
    @JsonTypeName("spadesDealt")
    record SpadesDealt(int dealer, List<CardSet> hands, List<Integer> faceDown)
            implements SpadesEvent, Dealing {}

    /** This seat is to choose between blind nil and looking. */
    @JsonTypeName("askBlindNil")
    record BlindNilAsked(int seat) implements SpadesEvent, Asking {}

    /** Either way, the seat now sees its hand. */
    @JsonTypeName("blindNil")
    record BlindNilAnswered(int seat, boolean accepted) implements SpadesEvent, Moving {}

    /** This seat is to bid. Any hand still face down is picked up. */
    @JsonTypeName("askBid")
    record BidAsked(int seat) implements SpadesEvent, Asking {}

    /** A bid of 0 is nil. */
    @JsonTypeName("bid")
    record BidMade(int seat, int tricks) implements SpadesEvent, Moving {}

    /** Spades may be led from now on. */
    @JsonTypeName("spadesBroken")
    record SpadesBroken() implements SpadesEvent {}

    /** The hand's line on the score sheet, by team. */
    @JsonTypeName("spadesScored")
    record SpadesScored(List<SpadesScore> teams) implements SpadesEvent, Scoring {}
}
