/** The rules of Euchre. */
@NullMarked
package parlor.games.euchre;

import org.jspecify.annotations.NullMarked;
