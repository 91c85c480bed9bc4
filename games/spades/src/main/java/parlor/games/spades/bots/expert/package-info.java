/** The Spades expert, which plays out each move on sampled deals. */
@NullMarked
package parlor.games.spades.bots.expert;

import org.jspecify.annotations.NullMarked;
