package parlor.games.hearts;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardEvent.Exchanging;
import parlor.games.tricks.CardEvent.Moving;
import parlor.games.tricks.CardEvent.Scoring;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.wire.Card;

import java.util.List;

/**
 * The stored events of Hearts. Names and components are a storage format: see {@link GameEvent}.
 */
public interface HeartsEvent extends CardEvent {

    /** A new hand, with the cards by seat. */
    @JsonTypeName("heartsDealt")
    record HeartsDealt(List<CardSet> hands, Passing passing) implements HeartsEvent, Dealing {}

    /** The cards leave this seat's hand, and lie face down until all have passed. */
    @JsonTypeName("cardsPassed")
    record CardsPassed(int seat, CardSet cards) implements HeartsEvent, Moving {}

    /** Everyone picks up what they were passed. */
    @JsonTypeName("exchanged")
    record CardsExchanged() implements HeartsEvent, Exchanging {}

    /** Hearts may be led from now on. */
    @JsonTypeName("heartsBroken")
    record HeartsBroken(Card by) implements HeartsEvent {}

    /** The hand's points and the totals after it, by seat. */
    @JsonTypeName("heartsScored")
    record HeartsScored(
            List<Integer> points,
            List<Integer> scores,
            @Nullable Integer shooter) implements HeartsEvent, Scoring {}
}
