/** Compares typed text as people mean it. */
@NullMarked
package parlor.games.words;

import org.jspecify.annotations.NullMarked;
