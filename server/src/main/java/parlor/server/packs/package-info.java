/**
 * Every pack that a table can play with, and those that players make. It may use {@code catalog},
 * {@code community}, {@code concurrent}, {@code errors}, {@code http}, {@code limits},
 * {@code memes}, {@code pictures}, {@code questions}, {@code storage} and {@code text}.
 */
@NullMarked
package parlor.server.packs;

import org.jspecify.annotations.NullMarked;
