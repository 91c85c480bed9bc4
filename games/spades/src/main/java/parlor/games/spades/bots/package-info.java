/** The rule-based bot for Spades. */
@NullMarked
package parlor.games.spades.bots;

import org.jspecify.annotations.NullMarked;
