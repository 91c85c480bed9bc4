/** The rules of Guess What. */
@NullMarked
package parlor.games.guesswhat;

import org.jspecify.annotations.NullMarked;
