/** Hands that are written down. */
@NullMarked
package parlor.games.api.notation;

import org.jspecify.annotations.NullMarked;
