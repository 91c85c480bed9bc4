/** Cards, tricks and the run of a partnership game. */
@NullMarked
package parlor.games.tricks;

import org.jspecify.annotations.NullMarked;
