/** Threads, bounded pools and the scheduling of work on them. It may use {@code errors}. */
@NullMarked
package parlor.server.concurrent;

import org.jspecify.annotations.NullMarked;
