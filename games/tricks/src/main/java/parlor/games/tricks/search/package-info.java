/** Chooses a move by trying each on many deals that fit what a seat has seen. */
@NullMarked
package parlor.games.tricks.search;

import org.jspecify.annotations.NullMarked;
