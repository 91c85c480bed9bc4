/** The JSON that all card games send. */
@NullMarked
package parlor.games.tricks.wire;

import org.jspecify.annotations.NullMarked;
