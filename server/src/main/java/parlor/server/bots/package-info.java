/** Computer players. They see what their seat may see, and nothing else. */
@NullMarked
package parlor.server.bots;

import org.jspecify.annotations.NullMarked;
