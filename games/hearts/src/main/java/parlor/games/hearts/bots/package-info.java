/** The bots of Hearts that play without search. */
@NullMarked
package parlor.games.hearts.bots;

import org.jspecify.annotations.NullMarked;
