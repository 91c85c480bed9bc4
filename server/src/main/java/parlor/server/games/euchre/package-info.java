/** The rules of Euchre. */
@NullMarked
package parlor.server.games.euchre;

import org.jspecify.annotations.NullMarked;
