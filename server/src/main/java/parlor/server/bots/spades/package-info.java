/** Computer players of Spades. */
@NullMarked
package parlor.server.bots.spades;

import org.jspecify.annotations.NullMarked;
