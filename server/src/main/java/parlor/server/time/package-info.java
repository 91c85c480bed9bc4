/** To describe. */
@NullMarked
package parlor.server.time;

import org.jspecify.annotations.NullMarked;
