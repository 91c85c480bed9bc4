/** The Euchre expert: its fast engine, its features and its values. */
@NullMarked
package parlor.games.euchre.bots.expert;

import org.jspecify.annotations.NullMarked;
