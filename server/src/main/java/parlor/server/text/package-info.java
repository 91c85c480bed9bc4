/** Checks, compares and hashes names and other short texts. It may use {@code errors}. */
@NullMarked
package parlor.server.text;

import org.jspecify.annotations.NullMarked;
