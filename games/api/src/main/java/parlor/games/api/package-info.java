/** All that a game is written against. Start with {@link parlor.games.api.Game}. */
@NullMarked
package parlor.games.api;

import org.jspecify.annotations.NullMarked;
