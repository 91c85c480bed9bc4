/** Moves and views of Euchre. */
@NullMarked
package parlor.protocol.euchre;

import org.jspecify.annotations.NullMarked;
