/** The Spades expert: its fast engine, its features and its values. */
@NullMarked
package parlor.games.spades.bots.expert;

import org.jspecify.annotations.NullMarked;
