/** The JSON of Spades: its moves, views and rounds. */
@NullMarked
package parlor.games.spades.wire;

import org.jspecify.annotations.NullMarked;
