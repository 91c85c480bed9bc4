/** To describe. */
@NullMarked
package parlor.server.limits;

import org.jspecify.annotations.NullMarked;
