/** Card counting, and the statistics of sampled deals. */
@NullMarked
package parlor.games.tricks.bots;

import org.jspecify.annotations.NullMarked;
