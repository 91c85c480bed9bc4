/** The JSON of Hearts: its moves, views and rounds. */
@NullMarked
package parlor.games.hearts.wire;

import org.jspecify.annotations.NullMarked;
