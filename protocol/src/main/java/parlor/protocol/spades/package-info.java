/** Moves and views of Spades. */
@NullMarked
package parlor.protocol.spades;

import org.jspecify.annotations.NullMarked;
