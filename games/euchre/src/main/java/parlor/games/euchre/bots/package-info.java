/** The rule-based bot for Euchre. */
@NullMarked
package parlor.games.euchre.bots;

import org.jspecify.annotations.NullMarked;
