/** Computer players of Euchre. */
@NullMarked
package parlor.server.bots.euchre;

import org.jspecify.annotations.NullMarked;
