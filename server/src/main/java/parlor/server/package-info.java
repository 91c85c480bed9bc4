/** Connects the features into a server. Start with {@link parlor.server.Parlor}. */
@NullMarked
package parlor.server;

import org.jspecify.annotations.NullMarked;
