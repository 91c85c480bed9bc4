/**
 * How the server is doing: what each node measures, and what is wrong in words. It may use
 * {@code backup}, {@code metrics}, {@code storage} and {@code time}.
 */
@NullMarked
package parlor.server.overview;

import org.jspecify.annotations.NullMarked;
