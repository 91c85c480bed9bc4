/** To describe. */
@NullMarked
package parlor.server.catalog;

import org.jspecify.annotations.NullMarked;
