/** The JSON of Guess What: its moves, views and rounds. */
@NullMarked
package parlor.games.guesswhat.wire;

import org.jspecify.annotations.NullMarked;
