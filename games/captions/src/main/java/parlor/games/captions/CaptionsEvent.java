package parlor.games.captions;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameEvent;
import parlor.games.api.packs.ShowsPackItem;

import java.util.List;

/**
 * The stored events of Caption Contest. Names and components are a storage format: see
 * {@link GameEvent}.
 */
public sealed interface CaptionsEvent extends GameEvent {
    /**
     * Every picture of the match, which needs its pack no more.
     *
     * @param pack its name
     */
    @JsonTypeName("dealt")
    record Dealt(String pack, List<Picture> pictures) implements CaptionsEvent {
        /** A picture, by the end of its address. */
        public record Picture(String hash, @Nullable String alt) {}
    }

    /** A seat entered the match, went away, came back or left. */
    @JsonTypeName("presenceChanged")
    record PresenceChanged(int seat, Presence presence) implements CaptionsEvent {}

    /** The next picture is on show. */
    @JsonTypeName("roundBegan")
    record RoundBegan(String item) implements CaptionsEvent, ShowsPackItem {}

    /** A caption, which only its seat knows for now. */
    @JsonTypeName("captionWritten")
    record CaptionWritten(int seat, String text) implements CaptionsEvent {}

    /** The round's different captions, in the order to show them. None is public yet. */
    @JsonTypeName("writingEnded")
    record WritingEnded(List<Entry> entries) implements CaptionsEvent {}

    /** The host has looked them over, and those at these positions are dropped. */
    @JsonTypeName("screened")
    record Screened(List<Integer> withheld) implements CaptionsEvent {}

    /** The captions are public, without their authors. */
    @JsonTypeName("votingBegan")
    record VotingBegan(Ballots ballots) implements CaptionsEvent {}

    /** A vote, which only its seat knows for now. */
    @JsonTypeName("voted")
    record Voted(int seat, int caption) implements CaptionsEvent {}

    /** The same, by a spectator's number. */
    @JsonTypeName("spectatorVoted")
    record SpectatorVoted(int spectator, int caption) implements CaptionsEvent {}

    /** The players have voted, and the spectators have a moment more. */
    @JsonTypeName("lastCallBegan")
    record LastCallBegan() implements CaptionsEvent {}

    /**
     * The authors and the votes are public.
     *
     * @param points for each author of each caption, in order
     * @param favourites the positions of the spectators' favourites
     * @param unscreened whether the host's time ran out, so that every caption is dropped
     */
    @JsonTypeName("roundScored")
    record RoundScored(List<Integer> points, List<Integer> favourites, boolean unscreened)
            implements CaptionsEvent {}

    /** The last event of a match. */
    @JsonTypeName("gameEnded")
    record GameEnded(List<Integer> winners) implements CaptionsEvent {}
}
