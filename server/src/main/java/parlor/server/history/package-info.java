/** Finished matches, which outlive their rooms. */
@NullMarked
package parlor.server.history;

import org.jspecify.annotations.NullMarked;
