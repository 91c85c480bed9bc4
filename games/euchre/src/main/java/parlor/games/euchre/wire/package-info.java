/** The JSON of Euchre: its moves, views and rounds. */
@NullMarked
package parlor.games.euchre.wire;

import org.jspecify.annotations.NullMarked;
