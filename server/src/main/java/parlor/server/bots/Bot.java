package parlor.server.bots;

import parlor.protocol.Move;
import parlor.server.games.Knowledge;

import java.util.random.RandomGenerator;

/** Chooses moves for one game. Called from several threads at once, never from an event loop. */
public interface Bot {
    /** A legal move for a seat that is being asked for one. */
    Move choose(Knowledge knowledge, RandomGenerator random);
}
