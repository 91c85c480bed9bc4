/** The Hearts expert: its fast engine, its features and its values. */
@NullMarked
package parlor.games.hearts.bots.expert;

import org.jspecify.annotations.NullMarked;
