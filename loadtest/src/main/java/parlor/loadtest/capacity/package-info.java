/** Finds how many rooms a server holds, and what gives out first. */
@NullMarked
package parlor.loadtest.capacity;

import org.jspecify.annotations.NullMarked;
