/** Bots, and the advice that experts give. */
@NullMarked
package parlor.games.api.bots;

import org.jspecify.annotations.NullMarked;
