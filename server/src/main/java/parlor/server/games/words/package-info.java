/** Comparing what people type, for every game that is played with words. */
@NullMarked
package parlor.server.games.words;

import org.jspecify.annotations.NullMarked;
