/** The rules of Spades. */
@NullMarked
package parlor.games.spades;

import org.jspecify.annotations.NullMarked;
