package parlor.games.meme;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameEvent;
import parlor.games.api.packs.ShowsPackItem;
import parlor.games.meme.wire.MemePresence;

import java.util.List;
import java.util.Map;

/**
 * The stored events of the Meme Game. Names and components are a storage format: see
 * {@link GameEvent}.
 */
public sealed interface MemeEvent extends GameEvent {
    /**
     * Every round of the match, which needs its pack no more.
     *
     * @param pack its name
     */
    @JsonTypeName("dealt")
    record Dealt(String pack, boolean ranked, List<Puzzle> rounds) implements MemeEvent {}

    /** A seat entered the match, went away, came back or left. */
    @JsonTypeName("presenceChanged")
    record PresenceChanged(int seat, MemePresence presence) implements MemeEvent {}

    /** A picture and its captions are on show. Rounds count from 1. */
    @JsonTypeName("roundBegan")
    record RoundBegan(int number, @Nullable String item) implements MemeEvent, ShowsPackItem {}

    /** A choice, which only its seat knows for now. */
    @JsonTypeName("captionChosen")
    record CaptionChosen(int seat, int caption) implements MemeEvent {}

    /**
     * The round's choices and best captions are public.
     *
     * @param points by seat, for everyone who was in the round
     */
    @JsonTypeName("roundScored")
    record RoundScored(Map<Integer, Integer> points) implements MemeEvent {}

    /** The last event of a match. */
    @JsonTypeName("gameEnded")
    record GameEnded(List<Integer> winners) implements MemeEvent {}
}
