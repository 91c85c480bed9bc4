/** To describe. */
@NullMarked
package parlor.server.files;

import org.jspecify.annotations.NullMarked;
