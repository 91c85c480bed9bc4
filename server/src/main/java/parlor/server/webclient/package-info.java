/**
 * Serves the browser client's pages and static files. It may use {@code errors}, {@code files},
 * {@code http} and {@code text}.
 */
@NullMarked
package parlor.server.webclient;

import org.jspecify.annotations.NullMarked;
