/**
 * Rate limits, quotas and the check for overload. It may use {@code concurrent}, {@code errors} and
 * {@code time}.
 */
@NullMarked
package parlor.server.limits;

import org.jspecify.annotations.NullMarked;
