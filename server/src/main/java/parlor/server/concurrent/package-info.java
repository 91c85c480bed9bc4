/** To describe. */
@NullMarked
package parlor.server.concurrent;

import org.jspecify.annotations.NullMarked;
