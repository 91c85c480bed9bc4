/** To describe. */
@NullMarked
package parlor.server.errors;

import org.jspecify.annotations.NullMarked;
