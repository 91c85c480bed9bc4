package parlor.games.captions.wire;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;

import java.util.List;

/** The moves of Caption Contest. */
public sealed interface CaptionsMove extends Move {
    /**
     * A player's caption for this round, in place of any that they sent before.
     *
     * @param round if given, the caption is refused in any other
     */
    @JsonTypeName("caption")
    record Caption(String text, @Nullable Integer round) implements CaptionsMove {
        /** For whichever round it is. */
        public Caption(String text) {
            this(text, null);
        }
    }

    /**
     * A player's or a spectator's one vote.
     *
     * @param caption a position in the table's captions
     * @param round if given, the vote is refused in any other
     */
    @JsonTypeName("vote")
    record Vote(int caption, @Nullable Integer round) implements CaptionsMove {}

    /**
     * The host has screened this round's captions.
     *
     * @param withhold positions in the host's list, of those that nobody else may see
     */
    @JsonTypeName("show")
    record Show(int round, List<Integer> withhold) implements CaptionsMove {}

    /** The host goes on from a reveal at once. */
    @JsonTypeName("next")
    record Next() implements CaptionsMove {}
}
