/** Matches between bots, to measure which is stronger. It may use {@code catalog}. */
@NullMarked
package parlor.server.arena;

import org.jspecify.annotations.NullMarked;
