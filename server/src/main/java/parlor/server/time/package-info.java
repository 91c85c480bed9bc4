/** Clocks and timers, which tests can replace. It may use {@code concurrent}. */
@NullMarked
package parlor.server.time;

import org.jspecify.annotations.NullMarked;
