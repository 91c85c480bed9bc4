/** The rules of Hearts. */
@NullMarked
package parlor.games.hearts;

import org.jspecify.annotations.NullMarked;
