/**
 * The games that this server hosts: finding them, loading plug-ins, and describing them to clients.
 * It may use {@code errors}, {@code files}, {@code http}, {@code text} and {@code webclient}.
 */
@NullMarked
package parlor.server.catalog;

import org.jspecify.annotations.NullMarked;
