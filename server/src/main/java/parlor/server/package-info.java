/** Wires the features together into a server. */
@NullMarked
package parlor.server;

import org.jspecify.annotations.NullMarked;
