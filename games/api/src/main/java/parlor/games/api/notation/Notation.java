package parlor.games.api.notation;

import com.fasterxml.jackson.databind.JsonNode;

import parlor.games.api.bots.Knowledge;
import parlor.protocol.Move;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads and writes one game's hands, each as a JSON object whose {@code game} is the game's id. */
public interface Notation {
    /** A written hand, played as far as its moves go. */
    interface Position {
        /** What {@code parlor check} prints. It throws if the hand is unfinished. */
        Record verdict() throws NotationException;

        /** What the seat to move knows. It throws if the hand is over. */
        Knowledge knowledge() throws NotationException;
    }

    /** It throws if the hand cannot be read, or could not have been played. */
    Position replay(JsonNode hand) throws NotationException;

    /**
     * The hand in play as a seat that is asked for a move knows it, in the form that
     * {@link #replay} reads.
     */
    Record writeView(Knowledge knowledge);

    /** The move that some text stands for, whether or not it would be legal. */
    Optional<Move> read(String text);

    /** The standard spelling of a move. */
    String write(Move move);

    /** Every hand in a match's round log, in the form that {@link #replay} reads. */
    List<? extends Record> writeHands(Map<String, Object> options, List<? extends Record> log);
}
