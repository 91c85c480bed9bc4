/** The Euchre expert, which plays out each move on sampled deals. */
@NullMarked
package parlor.games.euchre.bots.expert;

import org.jspecify.annotations.NullMarked;
