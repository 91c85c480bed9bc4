/** Writes the difference between two views as a JSON Patch (RFC 6902), and applies one. */
@NullMarked
package parlor.protocol.patch;

import org.jspecify.annotations.NullMarked;
