package parlor.server.tournaments;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

import org.jspecify.annotations.Nullable;

import parlor.server.tournaments.draw.Draw;

import java.util.List;

/** Something that happened to a tournament, as its room's journal has it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = TournamentChange.Arranged.class, name = "arranged"),
    @JsonSubTypes.Type(value = TournamentChange.Paired.class, name = "paired"),
    @JsonSubTypes.Type(value = TournamentChange.Began.class, name = "began"),
    @JsonSubTypes.Type(value = TournamentChange.Placed.class, name = "placed"),
    @JsonSubTypes.Type(value = TournamentChange.Drawn.class, name = "drawn"),
    @JsonSubTypes.Type(value = TournamentChange.RoundBegan.class, name = "roundBegan"),
    @JsonSubTypes.Type(value = TournamentChange.TableEnded.class, name = "tableEnded"),
    @JsonSubTypes.Type(value = TournamentChange.Hurried.class, name = "hurried"),
    @JsonSubTypes.Type(value = TournamentChange.Ended.class, name = "ended")
})
public sealed interface TournamentChange {
    /** The organiser's choices, whole. The first makes the room a tournament. */
    record Arranged(Arrangement arrangement) implements TournamentChange {}

    /** Two people will play together; with null, this one and their partner part. */
    record Paired(String user, @Nullable String partner) implements TournamentChange {}

    /** It began, at this many milliseconds since the Unix epoch. */
    record Began(Structure structure, long at) implements TournamentChange {}

    /** The place with this number, whole. It is a new one if the number is the next. */
    record Placed(int number, Place place) implements TournamentChange {}

    /** The rounds to come, as far as they can be known. */
    record Drawn(List<Draw> rounds) implements TournamentChange {}

    /** The next round's rooms were made, in the same commit. */
    record RoundBegan(Round round) implements TournamentChange {}

    /** A table of the current round has its result. */
    record TableEnded(int table, TableResult result, List<Integer> through)
            implements TournamentChange {}

    /** The current round ends after the hand in play, and perhaps the tournament with it. */
    record Hurried(boolean lastRound) implements TournamentChange {}

    /** It is over, and its record was stored in the same commit. */
    record Ended(long at) implements TournamentChange {}
}
