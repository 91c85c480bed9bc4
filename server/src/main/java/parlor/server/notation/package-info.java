/** Reads written hands from a file, one after another. It may use {@code files}. */
@NullMarked
package parlor.server.notation;

import org.jspecify.annotations.NullMarked;
