/** The JSON of Speed Math: its moves, views and rounds. */
@NullMarked
package parlor.games.speedmath.wire;

import org.jspecify.annotations.NullMarked;
