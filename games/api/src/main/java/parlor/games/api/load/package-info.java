/** How a load test plays a game. */
@NullMarked
package parlor.games.api.load;

import org.jspecify.annotations.NullMarked;
