/** Reads, replays and writes hands of cards. */
@NullMarked
package parlor.games.tricks.notation;

import org.jspecify.annotations.NullMarked;
