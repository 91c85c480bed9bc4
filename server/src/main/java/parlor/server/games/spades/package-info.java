/** The rules of Spades. */
@NullMarked
package parlor.server.games.spades;

import org.jspecify.annotations.NullMarked;
