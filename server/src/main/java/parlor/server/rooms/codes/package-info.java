/** A room's short code, its link and its QR code. It may use {@code errors} and {@code text}. */
@NullMarked
package parlor.server.rooms.codes;

import org.jspecify.annotations.NullMarked;
