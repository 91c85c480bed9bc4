/** The JSON of the Meme Game: its moves, views and rounds. */
@NullMarked
package parlor.games.meme.wire;

import org.jspecify.annotations.NullMarked;
