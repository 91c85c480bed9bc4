/** Small pieces that every feature uses: time, text, limits and refusals. */
@NullMarked
package parlor.server.support;

import org.jspecify.annotations.NullMarked;
