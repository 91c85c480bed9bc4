/** The rules of Speed Math. */
@NullMarked
package parlor.games.speedmath;

import org.jspecify.annotations.NullMarked;
